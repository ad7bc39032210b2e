import { dtw } from '@tswarp/measures';
import type { Suite } from '../bench.js';
import { type Figure, least, ratio } from '../figures.js';
import { npmPeers } from '../peers/npm.js';
import { DTW_LIBRARIES, python } from '../peers/python.js';
import { count, type Row, times, verdict } from '../table.js';
import { repeated, type Timed } from '../timing.js';
import { collection } from '../workloads.js';

const CELLS_A_RUN = 2 ** 19;
/** From this length on we race all peers, and below it those on npm. */
const LONG = 256;

export const suite: Suite = async function* (bench) {
  const npm = await npmPeers(bench);
  const rows: Row[] = [];
  for (const length of bench.quick ? [16, 64, 256, 1024] : [16, 64, 256, 1024, 4096]) {
    const [a, b] = collection(2, length, 1);
    const calls = Math.ceil(CELLS_A_RUN / length ** 2);
    const ours = await bench.time(repeated(calls, () => dtw(a, b)));
    const microseconds: Record<string, Figure> = {};
    const record = (name: string, run?: Timed<number | Float64Array>) => {
      if (run !== ours) bench.agree(`dtw of length ${length}, ${name}`, ours.answer, run?.answer);
      microseconds[name] = ratio(run?.seconds, calls / 1e6);
    };
    for (const library of DTW_LIBRARIES) {
      record(
        library,
        await python(bench.peers, { library, job: 'pair', inputs: [[a], [b]], calls }),
      );
    }
    for (const [name, peer] of Object.entries(npm)) {
      record(name, peer && (await bench.time(repeated(calls, peer(a, b)))));
    }
    const rivals = Object.keys(length < LONG ? npm : microseconds);
    record('tswarp', ours);
    const speedUp = ratio(least(rivals.map((name) => microseconds[name])), microseconds.tswarp);
    const result = verdict(speedUp, times(length < LONG ? 1 : 4));
    rows.push({ Length: count(length), ...microseconds, 'Speed-up': speedUp, ...result });
  }
  yield {
    title: 'One dtw call',
    note: `Microseconds a call, with no window. Speed-up is over the fastest peer; below length
      ${LONG}, over the faster of augurs and npm dtw.`,
    rows,
  };
};
