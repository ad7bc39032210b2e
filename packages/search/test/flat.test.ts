import { search } from '@tswarp/search';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';

test('the best few in long flat runs are the first few of all matches', async () => {
  const random = seeded(4);
  for (let trial = 0; trial < 30; trial++) {
    const [stream, query] = [new Float64Array(8000), random.noise(random.integer(4, 24))];
    for (let island = random.integer(0, 6); island > 0; island--)
      stream.set(random.pick([query, random.walk(40), [NaN]]), random.integer(0, 7900));
    const options = { overlap: random.pick([0, 0.5, 1]), window: random.pick([0, 2]) };
    const top = random.pick([1, 5, 60]);
    const all = await search(stream, query, { ...options, top: Infinity });
    const few = await search(stream, query, { ...options, top });
    expect(few.matches).toEqual(all.matches.slice(0, top));
  }
});
