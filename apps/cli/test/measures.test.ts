import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allMeasures } from '@tswarp/measures/all';
import { expect, test } from 'vitest';
import { naiveDtw } from '../../../test/support/oracles.ts';
import { MEASURES } from '../src/options/measures.ts';
import { workspace } from './support.ts';

const { folder, shell, json, save } = workspace();
save('a.txt', '1\n2');
save('b.txt', '1\n1\n1\n2');
save('c.txt', '4\n-2');
save('xy.csv', 'x,y\n0,0\n1,0\n1,1');
save('uv.csv', 'x,y\n0,0\n0,1\n1,1');

test('every name loads its measure', async () => {
  expect(Object.keys(MEASURES)).toEqual(allMeasures.map(({ id }) => id));
  expect(await Promise.all(Object.values(MEASURES).map((load) => load()))).toEqual(allMeasures);
});

test.each([
  ['a.txt c.txt --measure minkowski --param p=inf', 4],
  ['a.txt c.txt --param cost=absolute', 7],
  ['a.txt c.txt --param openEnd=true --backend js', Math.sqrt(13)],
  ['xy.csv uv.csv --columns x,y --independent', 0],
  ['xy.csv uv.csv --columns all --measure euclidean --weights 4,5', 3],
])('distance %s', async (options, expected) => {
  expect((await json(`tswarp distance ${options}`)).distance).toBeCloseTo(expected, 9);
});

test('distance gives the path and the score', async () => {
  expect((await json('tswarp distance a.txt b.txt --path')).path.join(' ')).toBe('0,0 0,1 0,2 1,3');
  expect((await json('tswarp distance a.txt c.txt')).score).toBeCloseTo(5 / Math.SQRT2, 9);
});

test.each([
  ['--param gamma=1', /dtw has no option "gamma"/],
  ['--param cost', /NAME=VALUE/],
  ['--param cost=absolute --param cost=squared', /given twice/],
  ['--measure gem --param alpha=2', /alpha of gem must be a number from 0 to 1/],
  ['--itakura 1', /no path/],
  ['--weights 1,2', /2 channels/],
  ['--normalize mount', /normalize must be/],
])('distance refuses %s', async (options, message) => {
  const { code, stderr } = await shell(`tswarp distance a.txt b.txt ${options}`);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('matrix writes a row for each series, padded or not', async () => {
  const series = [
    [1, 5, 2, 7],
    [3, 1, 4],
    [2, 7, 1, 8],
  ];
  save('set_TRAIN.tsv', series.map((s) => [1, ...s, NaN].slice(0, 5).join('\t')).join('\n'));
  save('set_TEST.tsv', '1\t0\t0\t1\t3');
  const read = () => readFileSync(join(folder, 'm.csv'), 'utf8').trim().split(/[,\n]/).map(Number);
  const expected = (others) =>
    series.flatMap((a) => others.map((b) => expect.closeTo(naiveDtw(a, b), 9)));
  expect(await json('tswarp matrix set_TRAIN.tsv --out m.csv')).toMatchObject({
    rows: 3,
    columns: 3,
  });
  expect(read()).toEqual(expected(series));
  await json('tswarp matrix set_TRAIN.tsv set_TEST.tsv --out m.csv');
  expect(read()).toEqual(expected([[0, 0, 1, 3]]));
});

test('a named GPU gives a result, or one line', async () => {
  const { code, stdout, stderr } = await shell('tswarp distance a.txt c.txt --backend webgpu');
  if (code === 0)
    expect([Number(stdout), stderr]).toEqual([
      expect.closeTo(5, 4),
      expect.stringContaining('approximate'),
    ]);
  else expect([code, stderr]).toEqual([1, expect.stringMatching(/^tswarp: WebGPU.*\n$/)]);
});
