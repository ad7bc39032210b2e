// Files whose columns have no names that tell their meaning.
import type { Channel, Dataset } from '../dataset.js';

export type QuaternionOrder = 'wxyz' | 'xyzw';

const JUDGED_ROWS = 1000;
/** Seconds since 1970, in 1973. */
const EARLIEST_STAMP = 1e8;

export const inOrder = <T>([a, b, c, d]: readonly T[], order: QuaternionOrder) =>
  order === 'wxyz' ? [a, b, c, d] : [d, a, b, c];

/** Whether most rows have a length near 1. It finds columns; it does not vouch for them. */
export async function isUnit(channels: readonly Channel[]): Promise<boolean> {
  const length = Math.min(JUDGED_ROWS, channels[0].length);
  const samples = await Promise.all(channels.map((channel) => channel.read(0, length)));
  const norms = samples[0].map((_, row) => Math.hypot(...samples.map((column) => column[row])));
  const present = norms.filter((norm) => norm > 0);
  return present.filter((norm) => Math.abs(norm - 1) < 0.02).length * 2 > present.length;
}

/** TUM and EuRoC rows: a Unix time, a position, then a quaternion. */
export async function stampedLayout({ columns, separator }: Dataset) {
  if (columns.some(({ name, channel }) => name || !channel)) return undefined;
  const [stamp] = await columns[0].channel!.read(0, 1);
  if (separator === ' ' && columns.length === 8 && stamp > EARLIEST_STAMP) {
    return { name: 'TUM', order: 'xyzw' } as const;
  }
  if (separator === ',' && columns.length === 17 && stamp > EARLIEST_STAMP * 1e9) {
    return { name: 'EuRoC', order: 'wxyz' } as const;
  }
  return undefined;
}
