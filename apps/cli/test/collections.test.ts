import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/support/requirements.ts';
import { workspace } from './support.ts';

const { shell, json, save } = workspace();
save('train.tsv', '1\t0\t3\t0\t0\t0\n1\t0\t0\t3\t0\tNaN\n2\t5\t5\t5\t5\t6\n2\t5\t5\t7\t5\t5\n');
save('test.tsv', '1.0\t0\t0\t0\t3\t0\n1.0\t5\t5\t5\t6\tNaN\n');

test('nearest gives the same from a collection and from its index, which must be whole', async () => {
  const scan = await json('tswarp nearest train.tsv test.tsv --labels first --top 2');
  expect(scan.neighbors[0]).toEqual([0, 1].map((index) => ({ index, distance: 0 })));
  expect(await json('tswarp index train.tsv --labels first --out a.tsidx')).toMatchObject({
    series: 4,
  });
  const found = await json('tswarp nearest a.tsidx test.tsv --labels first --top 2');
  expect(found.neighbors).toEqual(scan.neighbors);
  for (const [script, message] of [
    ['head -c 300 a.tsidx > b.tsidx; tswarp nearest b.tsidx test.tsv', /b.tsidx: .* truncated/],
    ['tswarp nearest a.tsidx test.tsv --normalize z', /built with --normalize none/],
  ]) {
    expect(await shell(script)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  }
});

test('classify counts errors, however the labels are spelled', async () => {
  const result = await json('tswarp classify train.tsv test.tsv --labels first --tune');
  expect(result).toMatchObject({
    wrong: 1,
    total: 2,
    predictions: ['1', '2'],
    tuned: { wrong: 0 },
  });
});

test('cluster and average', async () => {
  for (const method of ['hierarchy', 'medoids']) {
    const result = await json(
      `tswarp cluster train.tsv --labels first --clusters 2 --method ${method}`,
    );
    expect(result.assignments).toEqual([0, 0, 1, 1]);
  }
  const { average } = await json('tswarp average train.tsv --labels first --label 2 --window 0');
  expect(average).toEqual([5, 5, 6, 5, 5.5]);
});

describe.runIf(hasSharedData())("the archives' formats", () => {
  test.each([
    ['formats/arff/GunPoint_TRAIN.arff', 'ucr/GunPoint/GunPoint_TEST.tsv', 14],
    ['formats/ts/GunPoint_TRAIN.ts', 'ucr/GunPoint/GunPoint_TEST.tsv', 14],
    ['formats/ucr-old/CBF_TRAIN', 'ucr/CBF/CBF_TEST.tsv', 3],
    ['formats/ts/PickupGestureWiimoteZ_TRAIN.ts', 'formats/ts/PickupGestureWiimoteZ_TRAIN.ts', 0],
  ])('%s', async (train, other, wrong) => {
    const result = await json(`tswarp classify ${sharedData}${train} ${sharedData}${other}`);
    expect(result.wrong).toBe(wrong);
  });
});
