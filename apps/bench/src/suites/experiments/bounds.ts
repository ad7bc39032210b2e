// Keogh's two measures of a bound that do not depend on an implementation.
import { normalize } from '@tswarp/core';
import { shuffled } from '@tswarp/learning';
import { lbKeogh, lbKim, lbYi } from '@tswarp/lower-bounds';
import { matrix } from '@tswarp/search';
import type { Bench } from '../../bench.js';
import { mean } from '../../figures.js';
import { count, type Row, type Table } from '../../table.js';
import { collection, searchWorkloads } from '../../workloads.js';

const BOUNDS = { LB_Kim: lbKim, LB_Yi: lbYi, LB_Keogh: lbKeogh };
const BAND = { window: '10%' } as const;
const SEQUENCES = 50;

/** Each of the first `queries` series against all the others, in a sequential scan. */
async function judge(series: Float64Array[], queries: number): Promise<Row> {
  const { distances } = await matrix(series.slice(0, queries), series, BAND);
  const [tightness, pruning]: Row[] = [{}, {}];
  for (const [name, bound] of Object.entries(BOUNDS)) {
    const ratios = [];
    let pruned = 0;
    for (let q = 0; q < queries; q++) {
      let best = Infinity;
      for (const [c, candidate] of series.entries()) {
        if (c === q) continue;
        const lower = bound(series[q], candidate, BAND);
        const distance = distances[q * series.length + c];
        ratios.push(distance > 0 ? lower / distance : 1);
        if (lower >= best) pruned++;
        best = Math.min(best, distance);
      }
    }
    tightness[`T ${name}`] = mean(ratios);
    pruning[`P ${name}`] = pruned / ratios.length;
  }
  return { ...tightness, ...pruning };
}

function extracts(stream: Float64Array, length: number): Float64Array[] {
  const starts = Array.from({ length: stream.length / length }, (_, k) => k * length);
  return shuffled(starts, 1)
    .slice(0, SEQUENCES)
    .map((start) => normalize(stream.subarray(start, start + length), 'z'));
}

export async function* boundExperiments(bench: Bench): AsyncIterable<Table> {
  const rows = [];
  for (const { name, stream } of await searchWorkloads(bench)) {
    const lengths = name === 'walk' && !bench.quick ? [16, 32, 64, 128, 256, 512, 1024] : [256];
    for (const length of lengths) {
      const figures = await judge(extracts(stream, length), bench.quick ? 4 : SEQUENCES);
      rows.push({ Data: name, Length: count(length), ...figures });
    }
  }
  const note = `T is the mean of bound / DTW, and P the share of candidates for which a sequential scan
    needs no DTW. z-normalised series, 10% window.`;
  yield { title: `Bounds by length, ${SEQUENCES} series`, note, rows };

  const bySize = [];
  for (const size of bench.quick ? [4, 16] : [4, 16, 64, 256, 1024]) {
    const figures = await judge(collection(size + 1, 256, 3), Math.min(size + 1, 20));
    bySize.push({ Series: count(size), ...figures });
  }
  yield { title: 'Bounds by database size, walks of 256', note, rows: bySize };
}
