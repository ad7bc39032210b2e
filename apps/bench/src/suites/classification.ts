import { classify } from '@tswarp/learning';
import { wasm } from '@tswarp/wasm-backend';
import type { Suite } from '../bench.js';
import { geometricMean, least, milliseconds, ratio } from '../figures.js';
import { DTW_LIBRARIES, python } from '../peers/python.js';
import { goal, type Row, times } from '../table.js';
import { ucrSet } from '../ucr-sets.js';

const SETS = [
  'GunPoint',
  'ECG200',
  'ItalyPowerDemand',
  'TwoLeadECG',
  'SyntheticControl',
  'CBF',
  'Trace',
  'Lightning7',
  'Car',
];

export const suite: Suite = async function* (bench) {
  const [rows, speedUps] = [[] as Row[], [] as (number | undefined)[]];
  for (const name of bench.quick ? SETS.slice(0, 2) : SETS) {
    const set = await ucrSet(bench, name);
    if (!set) continue;
    const { series } = set.train;
    const { length } = series[0];
    // With a label for each series, the predictions are the neighbours themselves.
    const train = { series, labels: [...series.keys()] };
    for (const radius of [length - 1, Math.floor(length / 10)]) {
      const options = { window: radius, backend: wasm, threads: 1 };
      const ours = await bench.time(() => classify(train, set.test.series, options));
      const row: Row = { Set: name, Window: radius === length - 1 ? 'none' : '10%' };
      const seconds = [];
      for (const library of DTW_LIBRARIES) {
        const job = {
          library,
          job: 'nearest',
          inputs: [series, set.test.series],
          parameters: { radius },
        };
        const peer = await python(bench.peers, job);
        bench.agree(`1-NN on ${name}, ${library}`, ours.answer.predictions, peer?.answer);
        row[library] = milliseconds(peer?.seconds);
        seconds.push(peer?.seconds);
      }
      speedUps.push(ratio(least(seconds), ours.seconds));
      rows.push({ ...row, tswarp: milliseconds(ours.seconds), 'Speed-up': speedUps.at(-1) });
    }
  }
  yield {
    title: 'DTW 1-NN classification',
    note: `Milliseconds on one thread for a set's whole test part. Each library uses its own
      nearest-neighbour search, with what pruning it has. Speed-up is over the fastest.`,
    rows,
    goals: [goal('Geometric mean', geometricMean(speedUps), times(10))],
  };
};
