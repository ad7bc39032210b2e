import { gem, spring } from '@tswarp/measures';
import { search } from '@tswarp/search';
import { runSearchPart, workOf } from '@tswarp/search/parts';
import { wasm } from '@tswarp/wasm-backend';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';

test('the best few in long flat runs are the first few of all matches', async () => {
  const random = seeded(4);
  for (let trial = 0; trial < 30; trial++) {
    const [stream, query] = [new Float64Array(8000), random.noise(random.integer(4, 24))];
    for (let island = random.integer(0, 6); island > 0; island--)
      stream.set(random.pick([query, random.walk(40), [NaN]]), random.integer(0, 7900));
    stream.fill(random.pick([0, 0.1, -0.1]), 2000, 5000);
    const normalize = random.pick(['z', 'none']);
    const options = { normalize, overlap: random.pick([0, 0.5, 1]), window: random.pick([0, 2]) };
    const top = random.pick([1, 5, 60]);
    const all = await search(stream, query, { ...options, top: Infinity });
    const few = await search(stream, query, { ...options, top });
    expect(few.matches).toEqual(all.matches.slice(0, top));
  }
});

test.each([
  ['gem', gem],
  ['spring', spring],
])('so are those of %s, in either precision', async (_, measure) => {
  const random = seeded(5);
  const narrow = { name: 'narrow', open: () => wasm.open('float32') };
  for (let trial = 0; trial < 20; trial++) {
    const query = random.noise(random.integer(4, 12)).map((value) => Math.round(4 * value) + 0.5);
    const stream = new Float64Array(5000);
    for (let island = random.integer(0, 4); island > 0; island--)
      stream.set(random.pick([query, [3, 3, -2], [NaN]]), random.integer(0, 4900));
    const options = { measure, overlap: random.pick([0, 0.5, 1]) };
    const top = random.pick([1, 5, 20]);
    const all = await search(stream, query, { ...options, top: Infinity });
    for (const backend of [wasm, narrow]) {
      const few = await search(stream, query, { ...options, top, backend });
      expect(few.matches).toEqual(all.matches.slice(0, top));
    }
  }
});

test('ties do not pile up along a stream', async () => {
  const zeros = new Float64Array(4_000_000);
  const query = seeded(1).noise(128);
  const work = await workOf((dispatch) => search(zeros, query, { top: 3, dispatch }));
  const part = { from: 0, to: work.total, threshold: Infinity };
  const { outcome } = await runSearchPart(work.job, { stream: zeros }, part, { threads: 1 });
  expect(outcome.findings.length).toBeLessThan(4000);
  const { matches } = await search(zeros, query, { top: 3 });
  expect(matches.map(({ start }) => start)).toEqual([0, 128, 256]);
});
