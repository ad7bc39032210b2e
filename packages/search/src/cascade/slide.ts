// Sliding means and extremes over tiles. Each pass joins four shifted copies of the last one.
import { bySample, type Column, type Jobs, recordOnce } from '@tswarp/core';
import type { WindowScreen } from './screen.js';

type Way = 'mean' | 'min' | 'max';

const joinRule = recordOnce((way: Way) => (x, { a, b, c, d }) => {
  const join = way === 'mean' ? x.add : x[way];
  const joined = join(join(a, b), join(c, d));
  return { joined: way === 'mean' ? x.mul(joined, 0.25) : joined };
});

/**
 * A column whose value at each index is the mean, least or greatest of the `width` samples from
 * there on, within each tile's span and `margin` on both sides. For a mean, `width` is a power of 2.
 */
export function slide(
  screen: WindowScreen,
  tiles: Jobs,
  way: Way,
  width: number,
  margin = 0,
): Column {
  const { session, windows, tiling } = screen;
  if (width === 1) return windows.samples;
  const result = screen.column();
  const release = session.scope();
  const passes = Math.ceil(Math.log2(width) / 2);
  const targets = [result, passes > 1 ? screen.column() : result];
  let source = windows.samples;
  for (let pass = 0, covered = 1; pass < passes; pass++) {
    const next = Math.min(4 * covered, width);
    const last = next - covered;
    const [b, c] = [Math.min(covered, last), Math.max(0, last - covered)];
    const at = (shift: number) => bySample(source, shift - margin);
    const target = targets[(passes - 1 - pass) % 2];
    session.map({
      jobs: tiles,
      steps: tiling.span + 2 * margin - next + 1,
      rule: joinRule(way),
      operands: { a: at(0), b: at(b), c: at(c), d: at(last) },
      into: { joined: bySample(target, -margin) },
    });
    [source, covered] = [target, next];
  }
  release();
  return result;
}
