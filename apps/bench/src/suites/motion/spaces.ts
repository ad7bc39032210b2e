import type { Space } from '@tswarp/core';
import { assembly } from '@tswarp/datasets';
import { pose, rotation } from '@tswarp/lie-groups';
import { dtw } from '@tswarp/measures';
import { matrix } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { hasHardwareGpu, webgpu } from '@tswarp/webgpu-backend';
import type { Bench } from '../../bench.js';
import { count, goal, type Row, type Table, times } from '../../table.js';

type Motion = { channels: Float64Array[] };

const LENGTH = 256;

/** What one would write by hand: two rows, and the angle from a dot product. */
function plainDtw({ channels: a }: Motion, { channels: b }: Motion): number {
  const [w, x, y, z, px, py, pz] = b;
  let [above, row] = [0, 1].map(() => new Float64Array(w.length + 1).fill(Infinity));
  above[0] = 0;
  for (let i = 0; i < a[0].length; i++) {
    const [aw, ax, ay, az, qx, qy, qz] = a.map((values) => values[i]);
    row[0] = Infinity;
    for (let j = 0; j < w.length; j++) {
      const dot = Math.abs(aw * w[j] + ax * x[j] + ay * y[j] + az * z[j]);
      const angle = 2 * Math.acos(Math.min(1, dot));
      let cost = angle * angle;
      if (px) cost += (qx - px[j]) ** 2 + (qy - py[j]) ** 2 + (qz - pz[j]) ** 2;
      row[j + 1] = cost + Math.min(above[j], above[j + 1], row[j]);
    }
    [above, row] = [row, above];
  }
  return Math.sqrt(above[w.length]);
}

function motions(size: number, space: Space, seed: number): Motion[] {
  const { channels } = assembly({ cycles: 30, seed }).stream;
  return Array.from({ length: size }, (_, k) => ({
    channels: channels
      .slice(0, space.channels)
      .map((values) => values.slice(11 * k, 11 * k + LENGTH)),
  }));
}

const gigacells = (pairs: number, { seconds }: { seconds: number }) =>
  (pairs * LENGTH ** 2) / 1e9 / seconds;

async function gpuRate(bench: Bench, space: Space, expected: number) {
  if (!(await hasHardwareGpu())) return bench.missing('a hardware GPU');
  const size = bench.quick ? 64 : 2048;
  const [rows, columns] = [1, 2].map((seed) => motions(size, space, seed));
  const timed = await bench.time(() => matrix(rows, columns, { space, backend: webgpu }));
  bench.agree(`GPU ${space.name} DTW`, timed.answer.distances[0], expected, { tolerance: 1e-3 });
  return gigacells(size ** 2, timed);
}

export async function spaces(bench: Bench): Promise<Table> {
  const size = bench.quick ? 8 : 32;
  const [rows, goals]: Row[][] = [[], []];
  for (const space of [rotation, pose]) {
    const [first, second] = [1, 2].map((seed) => motions(size, space, seed));
    const plain = await bench.time(() => second.map((other) => plainDtw(first[0], other)));
    const calls = await bench.time(() => second.map((other) => dtw(first[0], other, { space })));
    const whole = await bench.time(() =>
      matrix(first, second, { space, backend: wasm, threads: 1 }),
    );
    for (const answer of [calls.answer, whole.answer.distances.subarray(0, size)])
      bench.agree(`${space.name} DTW`, answer, plain.answer, { tolerance: 1e-7 });
    const [loop, call, all] = [
      gigacells(size, plain),
      gigacells(size, calls),
      gigacells(size ** 2, whole),
    ];
    const GPU = await gpuRate(bench, space, plain.answer[0]);
    rows.push({ Space: space.name, 'Plain loop': loop, 'One call': call, Matrix: all, GPU });
    goals.push(
      goal(`${space.name}, one call over the loop`, call / loop, times(10)),
      goal(`${space.name}, matrix over the loop`, all / loop, times(10)),
    );
  }
  return {
    title: 'DTW on rotations and poses',
    note: `Gcell/s between series of ${count(LENGTH)} points, with no window, warm. The plain loop is
      JavaScript with Math.acos. All but the GPU's matrix, in float32, run on one thread in float64.`,
    rows,
    goals,
  };
}
