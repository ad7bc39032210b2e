// Passes over a whole stream, so plain loops.
import { InputError } from '@tswarp/core';
import { checkChannels } from './group-space.js';

type Channels = readonly Float64Array[];

const SAMPLE_SIZE = 4096;

/** `Math.hypot` is slow, and needed only where squares leave the range. */
function normOf(w: number, x: number, y: number, z: number): number {
  const norm = Math.sqrt(w * w + x * x + y * y + z * z);
  return norm > 1e-150 && norm < Infinity ? norm : Math.hypot(w, x, y, z);
}

const isNearUnit = (norm: number) => norm >= 0.9 && norm <= 1.1;

export function checkQuaternions(channels: Channels, name: string): void {
  checkChannels(channels, 4, name);
  const [w, x, y, z] = channels;
  const stride = Math.ceil(w.length / SAMPLE_SIZE);
  const norms = [];
  for (let i = 0; i < w.length; i++) {
    const norm = normOf(w[i], x[i], y[i], z[i]);
    if (!(norm > 0 && norm < Infinity)) continue;
    norms.push(norm);
    i += stride - 1 - (i % stride);
  }
  if (norms.every(isNearUnit)) return;
  norms.sort((a, b) => a - b);
  const median = (norms[(norms.length - 1) >> 1] + norms[norms.length >> 1]) / 2;
  if (isNearUnit(median)) return;
  throw new InputError(
    `the quaternions of ${name} are not rotations: their median norm is ${Number(median.toPrecision(4))}, outside 0.9 to 1.1`,
  );
}

/** The first point, and any that is exactly half a turn on, takes its sign from its first part that is not 0. */
export function admitQuaternions([ws, xs, ys, zs]: Channels): void {
  let lastW = 0;
  let lastX = 0;
  let lastY = 0;
  let lastZ = 0;
  for (let i = 0; i < ws.length; i++) {
    const w = ws[i];
    const x = xs[i];
    const y = ys[i];
    const z = zs[i];
    let norm = normOf(w, x, y, z);
    if (!(norm > 0 && norm < Infinity)) {
      ws[i] = xs[i] = ys[i] = zs[i] = NaN;
      continue;
    }
    // Admitting twice must not move a point by a rounding.
    if (Math.abs(norm - 1) <= 2 * Number.EPSILON) norm = 1;
    const side =
      w * lastW + x * lastX + y * lastY + z * lastZ ||
      (w || x || y || z) * Math.sign(lastW || lastX || lastY || lastZ || 1);
    if (side < 0) norm = -norm;
    // Adding 0 turns -0 into 0.
    ws[i] = lastW = w / norm + 0;
    xs[i] = lastX = x / norm + 0;
    ys[i] = lastY = y / norm + 0;
    zs[i] = lastZ = z / norm + 0;
  }
}

/** A gap in one channel is a gap in all. */
export function spreadGaps(channels: Channels): void {
  for (const values of channels) {
    for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) channels[0][i] = NaN;
  }
  const [first] = channels;
  for (let i = 0; i < first.length; i++) {
    if (Number.isNaN(first[i])) for (const values of channels) values[i] = NaN;
  }
}
