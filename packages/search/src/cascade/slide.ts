// Sliding means and extremes. Each pass joins four shifted copies of the last one.
import { bySample, type Column, recordOnce, type Session } from '@tswarp/core';

type Way = 'mean' | 'min' | 'max';

const joinRule = recordOnce((way: Way) => (x, { a, b, c, d }) => {
  const join = way === 'mean' ? x.add : x[way];
  const joined = join(join(a, b), join(c, d));
  return { joined: way === 'mean' ? x.mul(joined, 0.25) : joined };
});

/**
 * A column whose value at each index is the mean, least or greatest of the `width` values of `source`
 * from there on, as far as there are that many. For a mean, `width` is a power of 2.
 */
export function slide(session: Session, source: Column, way: Way, width: number): Column {
  if (width === 1) return source;
  const result = session.column(source.length);
  const release = session.scope();
  const passes = Math.ceil(Math.log2(width) / 2);
  const targets = [result, passes > 1 ? session.column(source.length) : result];
  const jobs = session.jobs([0]);
  for (let pass = 0, covered = 1; pass < passes; pass++) {
    const next = Math.min(4 * covered, width);
    const last = next - covered;
    const [b, c] = [Math.min(covered, last), Math.max(0, last - covered)];
    const at = (shift: number) => bySample(source, shift);
    const target = targets[(passes - 1 - pass) % 2];
    session.map({
      jobs,
      steps: source.length - next + 1,
      rule: joinRule(way),
      operands: { a: at(0), b: at(b), c: at(c), d: at(last) },
      into: { joined: bySample(target) },
    });
    [source, covered] = [target, next];
  }
  release();
  return result;
}
