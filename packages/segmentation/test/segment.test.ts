import { assembly } from '@tswarp/datasets';
import { js } from '@tswarp/js-backend';
import { pose, rotation } from '@tswarp/lie-groups';
import { dtw, euclidean, gem, spring } from '@tswarp/measures';
import { searchShapes } from '@tswarp/search';
import { learnThreshold, segment } from '@tswarp/segmentation';
import { wasm } from '@tswarp/wasm-backend';
import { expect, test } from 'vitest';
import { naiveShapes, someMotion } from '../../../test/support/motion-oracles.ts';
import { seeded } from '../../../test/support/random.ts';
import { cramped } from '../../../test/support/search-checks.ts';

const byPlace = (a, b) => a.start - b.start || a.end - b.end;
const near = (segments) =>
  segments.map((each) => ({ ...each, score: expect.closeTo(each.score, 8) }));
const MEASURES = [dtw, euclidean, gem, spring].map((measure) => [measure.id, measure]);

function someTask(random, measure, length = 500) {
  const width = random.pick([1, 1, 2, ...(measure === gem ? [] : [4])]);
  const stream = someMotion(random, length, width);
  stream[random.integer(0, length - 1)][0] = NaN;
  const shapes = ['a', 'b', 'a'].map((label) => ({
    label,
    series: someMotion(random, random.integer(5, 20), width),
  }));
  const space = width === 4 ? rotation : undefined;
  return { stream, shapes, options: { measure, space, window: measure === dtw ? 2 : undefined } };
}

test.each(MEASURES)(
  'under %s, shapes compete as in brute force, across batches too',
  async (id, measure) => {
    for (let seed = 1; seed <= 12; seed++) {
      const random = seeded(seed);
      const { stream, shapes, options } = someTask(random, measure);
      const goal = { overlap: random.pick([0, 0.25, 0.6]), top: random.pick([undefined, 1, 7]) };
      if (seed % 3 === 0)
        goal.maxScore = 1.001 * naiveShapes(id, stream, shapes, { top: 4 }).at(-1).score;
      const expected = naiveShapes(id, stream, shapes, goal);
      const all = { ...options, ...goal, backend: random.pick([js, wasm, cramped(wasm, 300)]) };
      expect((await searchShapes(stream, shapes, all)).matches, `seed ${seed}`).toMatchObject(
        near(expected),
      );
      expect((await segment(stream, shapes, all)).segments).toEqual(
        near(expected.toSorted(byPlace)),
      );
    }
  },
);

test.each(MEASURES)('under %s, threads change nothing', async (_, measure) => {
  const random = seeded(1);
  const stream = random.walk(300_000);
  const shapes = [40, 64].map((length) => ({ label: `of ${length}`, series: random.walk(length) }));
  const on = (threads) => segment(stream, shapes, { measure, top: 300, overlap: 0.25, threads });
  const [alone, shared] = [await on(1), await on(3)];
  expect(alone.segments).toHaveLength(300);
  expect(shared.segments).toEqual(near(alone.segments));
});

test('the learned threshold makes the fewest mistakes of all', async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = seeded(seed);
    const { stream, shapes, options } = someTask(random, gem);
    const ranked = naiveShapes('gem', stream, shapes, {});
    const isTrue = ranked.map((_, k) => k === 0 || random.uniform() > k / ranked.length);
    const truth = ranked.filter((_, k) => isTrue[k]);
    const outcomes = ranked.map((_, k) => {
      const found = isTrue.slice(0, k + 1).filter(Boolean).length;
      return { found, missed: truth.length - found, spurious: k + 1 - found };
    });
    const [best] = outcomes.toSorted((a, b) => a.missed + a.spurious - b.missed - b.spurious);
    const { maxScore, ...counts } = await learnThreshold(stream, shapes, truth, options);
    expect(counts).toEqual(best);
    const { segments } = await segment(stream, shapes, { ...options, maxScore });
    expect(segments).toHaveLength(best.found + best.spurious);
  }
});

test('faulty shapes, truths and options are refused by name', async () => {
  const stream = [0, 1, 3, 2, 5, 1];
  const shapes = [{ label: 'up', series: [0, 1, 3] }];
  const truth = [{ start: 0, end: 3, label: 'up' }];
  await expect(segment(stream, [])).rejects.toThrow('at least one');
  await expect(segment(stream, [{ label: 'up', series: [0, NaN] }])).rejects.toThrow(
    /"up".*index 1/,
  );
  await expect(learnThreshold(stream, shapes, [{ ...truth[0], label: 'down' }])).rejects.toThrow(
    'which no shape has',
  );
  await expect(learnThreshold(stream, shapes, truth, { top: 1 })).rejects.toThrow('top');
});

test.each([
  ['rotations', rotation],
  ['poses', pose],
])('GEM labels every step of the assembly task from its %s', async (_, space) => {
  const cut = ({ channels }) => ({ channels: channels.slice(0, space.channels) });
  const task = assembly({ seed: 1, cycles: 3 });
  const shapes = Object.entries(task.shapes).map(([label, each]) => ({ label, series: cut(each) }));
  const { segments } = await segment(cut(task.stream), shapes, {
    space,
    overlap: 0.25,
    top: task.segments.length,
  });
  expect(segments.map(({ label }) => label)).toEqual(task.segments.map(({ label }) => label));
});
