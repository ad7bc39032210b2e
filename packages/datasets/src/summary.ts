import type { Channel } from './dataset.js';

const BLOCK = 1 << 18;

export interface Summary {
  /** Samples that are NaN or infinite. */
  readonly gaps: number;
  /** Of the other samples; absent if there are none. */
  readonly min?: number;
  readonly max?: number;
}

/** Goes through channels a block at a time, and sums them up as one. */
export async function summarize(channels: Iterable<Channel | Float64Array>): Promise<Summary> {
  const found = { gaps: 0, min: Infinity, max: -Infinity };
  function add(samples: Float64Array): void {
    for (let i = 0; i < samples.length; i++) {
      const value = samples[i];
      if (!Number.isFinite(value)) found.gaps++;
      else {
        if (value < found.min) found.min = value;
        if (value > found.max) found.max = value;
      }
    }
  }
  for (const channel of channels) {
    if (channel instanceof Float64Array) add(channel);
    else {
      for (let start = 0; start < channel.length; start += BLOCK) {
        add(await channel.read(start, Math.min(channel.length, start + BLOCK)));
      }
    }
  }
  return found.min <= found.max ? found : { gaps: found.gaps };
}
