import { InputError, sakoeChibaBand } from '@tswarp/core';
import {
  plotAlignment,
  plotDendrogram,
  plotMatches,
  plotProfile,
  plotSegments,
  toHtml,
  toSvg,
} from '@tswarp/plot';
import { toTrack } from '@tswarp/plot/parts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outline } from '../dist/draw/outline.js';
import { pack, unpack } from '../dist/pack.js';
import { readTrack } from '../dist/track.js';
import { seeded } from '../../../test/support/random.ts';
import { everyPicture, wave } from './support.ts';

function naiveExtremes(samples, start, end) {
  const values = samples
    .slice(start, end)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  return [values[0] ?? NaN, values.at(-1) ?? NaN];
}

test.each([100, 70_000, 2 ** 20])(
  'with room for %i numbers, each bucket holds the extremes of its samples',
  async (room) => {
    const samples = Float64Array.from(seeded(room).noise(270_001)).fill(NaN, 5000, 11_000);
    samples[20_000] = -Infinity;
    const { layers } = await readTrack(
      { length: samples.length, read: (a, b) => samples.subarray(a, b) },
      room,
    );
    for (const { step, low, high } of layers) {
      expect(low).toHaveLength(Math.ceil(samples.length / step));
      const wrong = low.findIndex(
        (_, i) =>
          step > 1 &&
          String([low[i], high[i]]) !== String(naiveExtremes(samples, i * step, (i + 1) * step)),
      );
      expect(wrong).toBe(-1);
    }
  },
);

test('a spike shows in its place at every zoom, in a few points a pixel', async () => {
  const place = fc.integer({ min: 0, max: 99_999 });
  const check = (spike, before, after) => {
    const samples = new Float64Array(100_000);
    samples[spike] = 1;
    const view = { start: Math.max(0, spike - before), end: Math.min(1e5, spike + after + 1) };
    const points = outline(toTrack(samples), view, 300).flatMap((run) => run.points);
    const [at] = points.find(([, , high]) => high === 1);
    expect(Math.abs(at - spike)).toBeLessThanOrEqual((view.end - view.start) / 300);
    expect(points.length).toBeLessThan(4 * 300);
  };
  await fc.assert(fc.property(place, place, place, check), { seed: 1 });
});

test('a gap breaks the line', () => {
  const runs = outline(
    toTrack(Float64Array.of(1, 2, NaN, 3, Infinity, 4)),
    { start: 0, end: 6 },
    100,
  );
  expect(runs.map(({ points }) => points.map(([at]) => at))).toEqual([[0, 1], [3], [5]]);
});

test('a long recording is read in blocks, and is exact around its matches', async () => {
  let longest = 0;
  const read = (start, end) => {
    longest = Math.max(longest, end - start);
    return new Float64Array(end - start).map((_, i) => (start + i) % 7);
  };
  const match = { start: 7_000_000, end: 7_000_100, distance: 1 };
  const picture = await plotMatches({ length: 1e7, read }, wave(100), [match]);
  expect(longest).toBeLessThan(1e6);
  expect(toHtml(picture).length).toBeLessThan(1e7);
  const { track } = unpack(pack(picture)).panels[1].lanes[0].traces[0];
  const [{ isLine, points }] = outline(track, match, 500);
  expect(isLine).toBe(true);
  expect(points.slice(1, -1).map(([, value]) => value)).toEqual([...read(match.start, match.end)]);
});

test('a profile too long to keep still names its least distance', async () => {
  const distances = new Float64Array(1_200_000).fill(2).fill(NaN, 0, 50);
  distances[777_777] = 0.5;
  const { subtitle } = await plotProfile(new Float64Array(1_200_099), distances);
  expect(subtitle).toContain('the least is 0.5, at 777,777');
});

test.each([
  ['one sample', [3]],
  ['a constant', [2, 2, 2]],
  ['only gaps', [NaN, NaN]],
  ['huge values', [1e307, -1e307, 0]],
  ['tiny values', [1e-300, 2e-300, 0]],
  ['a large offset', [1e12, 1e12 + 0.01, 1e12]],
])('%s can be drawn', async (_, values) => {
  for (const picture of await everyPicture('x', Float64Array.from(values))) {
    expect(toSvg(picture)).not.toMatch(/="[^"]*(NaN|Infinity)|undefined/);
  }
});

test('the envelope of an alignment is that of the second series within the band', () => {
  const path = [0, 1, 2, 3].map((i) => [i, i]);
  const { panels } = plotAlignment(
    [0, 0, 0, 0],
    [1, 5, 2, 0],
    { path },
    { band: sakoeChibaBand(4, 4, 1) },
  );
  const [{ low, high }] = panels[2].lanes[0].traces[0].track.layers;
  expect([[...low], [...high]]).toEqual([
    [1, 1, 0, 0],
    [5, 5, 5, 2],
  ]);
});

test('a dendrogram orders its leaves so that no branches cross, at any depth', () => {
  const merges = [
    [0, 2, 1],
    [1, 3, 4],
  ].map(([left, right, distance]) => ({ left, right, distance }));
  const [{ leaves, joints }] = plotDendrogram({ merges }, { clusters: [0, 1, 0] }).panels;
  expect(leaves).toEqual(['1', '0', '2']);
  expect(joints).toEqual([
    { left: [1, 0], right: [2, 0], distance: 1, colour: 0 },
    { left: [0, 0], right: [1.5, 1], distance: 4, colour: undefined },
  ]);
  const chain = Array.from({ length: 20_000 }, (_, k) => ({
    left: k && 20_000 + k,
    right: k + 1,
    distance: k,
  }));
  expect(toSvg(plotDendrogram({ merges: chain })).length).toBeLessThan(2e5);
});

test('a rare label is not buried among very many segments', async () => {
  const segments = Array.from({ length: 50_000 }, (_, k) => ({
    start: 4 * k,
    end: 4 * k + 4,
    label: k === 30_001 ? 'rare' : 'usual',
    score: 0,
  }));
  const svg = toSvg(await plotSegments(wave(200_000), segments));
  expect(svg).toContain('rare: samples 120004');
  expect(svg.length).toBeLessThan(3e5);
});

test.each([
  [() => plotMatches([1, 2], [1], [{ start: 1, end: 3, distance: 0 }]), 'item 0 of the matches'],
  [() => plotMatches([1, 2], [[1, 2]], []), 'the query has 2 channels'],
  [() => plotMatches([1, 2], [1], [], { titel: 'x' }), 'no option "titel"'],
  [() => plotMatches([1, 2], [1], [], { names: ['a', 'b'] }), 'names must be'],
  [() => plotSegments([1, 2], [{ start: 0, end: 1, score: 0 }]), 'needs a label'],
  [() => plotAlignment([1], [1], { path: [[0, 1]] }), 'step 0 of the path'],
  [() => plotDendrogram({ merges: [{ left: 0, right: 0, distance: 1 }] }), 'merge 0'],
  [() => toSvg(plotMatches([1, 2], [1], [])), 'the awaited result'],
])('bad input is refused: %#', async (call, message) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
