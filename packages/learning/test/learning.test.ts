import * as learning from '@tswarp/learning';
import { euclidean, gem } from '@tswarp/measures';
import { expect, test } from 'vitest';
import { naiveDtw, naiveEuclidean } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const { agglomerate, average, classify, cutDendrogram, kMedoids, stratifiedResample, tune } =
  learning;

const sum = (values) => values.reduce((a, b) => a + b, 0);
const matrixOf = (points) => ({
  rows: points.length,
  distances: points.flatMap((a) => points.map((b) => naiveEuclidean(a, b))),
});

test('the majority wins, and of equal votes the nearest', async () => {
  const train = { series: [[1], [2], [3], [4]], labels: ['a', 'b', 'b', 'a'] };
  const predict = async (neighbors) =>
    (await classify(train, [[0], [2.1]], { neighbors })).predictions;
  expect(await predict(1)).toEqual(['a', 'b']);
  expect(await predict(3)).toEqual(['b', 'b']);
  expect(await predict(4)).toEqual(['a', 'b']);
  await expect(predict(5)).rejects.toThrow(/neighbors must be .* 1 to 4/);
});

test("tuning counts a naive leave-one-out's errors, twins included", async () => {
  const random = seeded(1);
  const walks = Array.from({ length: 20 }, () => random.walk(30));
  const series = [...walks, walks[0], walks[0]];
  const labels = series.map(() => random.integer(0, 2));
  const naive = [0, 1, 2, 3, 4, 5, 6].map((radius) =>
    sum(
      series.map((query, q) => {
        const all = series.map((other, k) => (k === q ? Infinity : naiveDtw(query, other, radius)));
        return Number(labels[all.indexOf(Math.min(...all))] !== labels[q]);
      }),
    ),
  );
  const { trials, best } = await tune({ series, labels });
  expect(trials.map(({ wrong }) => wrong)).toEqual(naive);
  expect(best).toBe(trials[naive.indexOf(Math.min(...naive))].setting);

  const byGem = await tune({ series, labels }, { measure: gem, parameters: { alpha: 0.3 } });
  expect(byGem.trials.map(({ setting }) => setting.parameters.alpha)).toEqual([0.3, 0.3, 0.3, 0.3]);
  await expect(tune({ series, labels }, { window: 3 })).rejects.toThrow(/window is what is tuned/);
  await expect(tune({ series, labels }, { measure: euclidean })).rejects.toThrow(/no window/);
});

test("resampling keeps each side's classes, and repeats with its seed", () => {
  const [train, others] = ['aabc', 'abbbcd'].map((text) => text.split(''));
  const split = (seed) => stratifiedResample(train, others, { seed });
  expect(split(0)).toEqual({ train: [0, 1, 2, 3], test: [4, 5, 6, 7, 8, 9] });
  const seen = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    const { train: some, test: rest } = split(seed);
    expect(
      some.map((k) => [...train, ...others][k]).toSorted((a, b) => a.localeCompare(b)),
    ).toEqual(train);
    expect(new Set([...some, ...rest]).size).toBe(10);
    seen.add(sum(some.map((k) => 2 ** k)));
  }
  expect(seen.size).toBe(3 * 4 * 2);
  expect(split(7)).toEqual(split(7));
});

const crossing = (a, b) => a.points.flatMap((p) => b.points.map((q) => naiveEuclidean(p, q)));
const centre = ({ points }) =>
  points[0].map((_, c) => sum(points.map((p) => p[c])) / points.length);
const LINKS = {
  single: (a, b) => Math.min(...crossing(a, b)),
  complete: (a, b) => Math.max(...crossing(a, b)),
  average: (a, b) => sum(crossing(a, b)) / crossing(a, b).length,
  weighted: (a, b) =>
    (a.parts ?? b.parts)
      ? sum((a.parts ?? b.parts).map((part) => LINKS.weighted(part, a.parts ? b : a))) / 2
      : crossing(a, b)[0],
  ward: (a, b) =>
    naiveEuclidean(centre(a), centre(b)) *
    Math.sqrt(2 / (1 / a.points.length + 1 / b.points.length)),
};

test.each(Object.entries(LINKS))('%s linkage merges the nearest two groups', (linkage, link) => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = seeded(seed);
    const points = Array.from({ length: 2 * seed - 1 }, () => random.noise(3));
    let groups = points.map((point, id) => ({ id, points: [point] }));
    const dendrogram = agglomerate(matrixOf(points), { linkage });
    expect(dendrogram.merges).toHaveLength(points.length - 1);
    dendrogram.merges.forEach((merge, k) => {
      const pairs = groups.flatMap((a, i) => groups.slice(i + 1).map((b) => [a, b]));
      const [a, b] = pairs.reduce((p, q) => (link(...q) < link(...p) ? q : p));
      const joined = { id: points.length + k, points: [...a.points, ...b.points], parts: [a, b] };
      const distance = expect.closeTo(link(a, b), 9);
      expect(merge).toEqual({ left: a.id, right: b.id, distance, size: joined.points.length });
      groups = [...groups.filter((group) => group !== a && group !== b), joined];
      const owners = points.map((point) => groups.find((group) => group.points.includes(point)));
      const expected = owners.map((owner) => [...new Set(owners)].indexOf(owner));
      expect(cutDendrogram(dendrogram, { clusters: groups.length })).toEqual(expected);
      expect(cutDendrogram(dendrogram, { maxDistance: merge.distance })).toEqual(expected);
    });
  }
});

test('equal series cluster, and a lopsided matrix is refused', () => {
  const twins = matrixOf([[1], [1], [1], [1]]);
  expect(agglomerate(twins, { linkage: 'ward' }).merges.at(-1)).toMatchObject({
    distance: 0,
    size: 4,
  });
  expect(new Set(kMedoids(twins, 3).assignments).size).toBe(3);
  expect(() => agglomerate({ rows: 2, distances: [0, 1, 2, 0] })).toThrow(/symmetric/);
});

test('no swap improves k-medoids', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seeded(seed);
    const points = Array.from({ length: 25 }, () => random.noise(2));
    const { medoids, assignments, cost } = kMedoids(matrixOf(points), random.integer(1, 6));
    const costOf = (centres) =>
      sum(points.map((p) => Math.min(...centres.map((m) => naiveEuclidean(p, points[m])))));
    expect(cost).toBeCloseTo(costOf(medoids), 9);
    expect(
      sum(points.map((p, k) => naiveEuclidean(p, points[medoids[assignments[k]]]))),
    ).toBeCloseTo(cost, 9);
    const swaps = medoids.flatMap((_, k) =>
      points.map((_, other) => costOf(medoids.with(k, other))),
    );
    expect(Math.min(...swaps)).toBeGreaterThan(cost - 1e-9);
  }
});

test('DBA keeps a shifted peak, is the mean without warping, and beats every member', async () => {
  const peaks = [
    [0, 3, 0, 0, 0],
    [0, 0, 4, 0, 0],
    [0, 0, 0, 5, 0, 0],
  ];
  expect(Math.max(...(await average(peaks)).channels[0])).toBeCloseTo(4, 12);
  const pairs = [
    {
      channels: [
        [0, 2],
        [4, 4],
      ],
    },
    {
      channels: [
        [2, 6],
        [0, 2],
      ],
    },
  ];
  expect((await average(pairs, { window: 0 })).channels.map((c) => [...c])).toEqual([
    [1, 4],
    [2, 3],
  ]);
  const walks = Array.from({ length: 12 }, (_, k) => seeded(k).walk(20 + k));
  const spread = (middle) => Math.sqrt(sum(walks.map((w) => naiveDtw(middle, w, 3) ** 2)) / 12);
  const { channels, distance } = await average(walks, { window: 3 });
  expect(distance).toBeCloseTo(spread(channels[0]), 9);
  expect(distance).toBeLessThan(Math.min(...walks.map(spread)));
});
