import type { Window } from '@tswarp/core';
import { dtw, fastDtw, lucky } from '@tswarp/measures';
import type { Suite } from '../bench.js';
import { mean } from '../figures.js';
import { count, type Row } from '../table.js';
import { collection } from '../workloads.js';

type Distance = (a: Float64Array, b: Float64Array) => number;

interface Method {
  name: string;
  distance: Distance;
  /** The window of the exact DTW that it can never fall below. */
  window?: Window;
}

const METHODS: Method[] = [
  { name: 'DTW', distance: (a, b) => dtw(a, b) },
  ...(['10%', '5%'] as const).map((window) => ({
    name: `DTW, ${window}`,
    distance: ((a, b) => dtw(a, b, { window })) satisfies Distance,
  })),
  ...[1, 10, 30].map((radius) => ({
    name: `FastDTW, radius ${radius}`,
    distance: ((a, b) => fastDtw(a, b, { radius })) satisfies Distance,
  })),
  { name: 'Lucky', distance: (a, b) => lucky(a, b) },
  { name: 'Lucky, 10%', distance: (a, b) => lucky(a, b, { window: '10%' }), window: '10%' },
];

export const suite: Suite = async function* (bench) {
  const rows: Row[] = [];
  const pairs = bench.quick ? 4 : 12;
  for (const length of bench.quick ? [128, 1024] : [128, 512, 1024, 4096, 16_384]) {
    const [first, second] = [collection(pairs, length, 1), collection(pairs, length, 2)];
    const onAll = (distance: Distance) => first.map((a, i) => distance(a, second[i]));
    const exact = new Map<Window, number[]>();
    for (const { name, distance, window = 'none' } of METHODS) {
      if (!exact.has(window))
        exact.set(
          window,
          onAll((a, b) => dtw(a, b, { window })),
        );
      const { seconds, answer } = await bench.time(() => onAll(distance));
      const excess = answer.map((value, i) => 100 * (value / exact.get(window)![i] - 1));
      if (!excess.every((value) => value > -1e-7)) {
        bench.fail(`${name} is below exact DTW at length ${length}`);
      }
      rows.push({
        Length: count(length),
        Method: name,
        'Microseconds a pair': (1e6 * seconds) / pairs,
        'Mean excess, %': mean(excess),
        'Worst excess, %': Math.max(...excess),
      });
    }
  }
  yield {
    title: 'Approximations of DTW',
    note: `One thread, ${pairs} pairs of unrelated z-normalised random walks. The excess is over
      exact DTW with no window; for Lucky in a window, over exact DTW in that window.`,
    rows,
  };
};
