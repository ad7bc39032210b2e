import { CEILING, FLOOR, GAP, type TileTask } from '@tswarp/core';
import { view } from './memory.js';

function narrow(sample: number, anchor: number, factor: number): number {
  if (!Number.isFinite(sample) || !Number.isFinite(anchor)) return GAP;
  if (sample === anchor) return 0;
  const magnitude = Math.min(CEILING, Math.max(FLOOR, Math.abs(sample - anchor) * factor));
  return sample < anchor ? -magnitude : magnitude;
}

export function tile({ samples, tiles, stride, pitch, anchor, factor, into }: TileTask) {
  const values = view(into);
  for (let t = 0; t < tiles; t++) {
    for (let i = 0; i < pitch; i++) {
      const index = t * stride + i;
      const sample = index < samples.length ? samples[index] : NaN;
      values[t * pitch + i] = narrow(sample, samples[t * stride + anchor], factor);
    }
  }
}
