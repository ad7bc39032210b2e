import { cbf, CBF_SHAPES } from '@tswarp/datasets';
import { leaveOneOut } from '@tswarp/learning';
import { dtw, euclidean } from '@tswarp/measures';
import type { Bench } from '../../bench.js';
import type { Row, Table } from '../../table.js';
import { percentages } from './summary.js';

export async function cbfErrors(bench: Bench): Promise<Table> {
  const runs = bench.quick ? 3 : 100;
  const labels = CBF_SHAPES.flatMap((shape) => Array.from({ length: 10 }, () => shape));
  const rows = [];
  for (const [measure, Slides] of [
    [euclidean, '26.10%'],
    [dtw, '2.87%'],
  ] as const) {
    const row: Row = { Measure: measure.id, Slides };
    for (const [column, normalize] of [
      ['As generated', 'none'],
      ['z-normalised', 'z'],
    ] as const) {
      const rates = [];
      for (let run = 0; run < runs; run++) {
        const series = labels.map((shape, k) => cbf(shape, { seed: run * labels.length + k }));
        const { wrong } = await leaveOneOut({ series, labels }, { measure, normalize });
        rates.push(wrong / labels.length);
      }
      row[column] = percentages(rates);
    }
    rows.push(row);
  }
  const note = `Leave-one-out 1-NN errors on 10 series of each shape, over ${runs} runs.`;
  return { title: 'Cylinder, bell, funnel', note, rows };
}
