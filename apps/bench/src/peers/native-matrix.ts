import { execFileSync } from 'node:child_process';
import { fastest, type Timed } from '../timing.js';
import type { Peers } from './peers.js';

/** Runs `program rows.f64 columns.f64 length out.f64`, which prints the seconds that it computed. */
export async function nativeMatrix(
  peers: Peers,
  name: 'gem_matrix' | 'cudtw_matrix',
  rows: Float64Array[],
  columns: Float64Array[],
): Promise<Timed<Float64Array> | undefined> {
  const program = peers.find(`bin/${name}`);
  if (!program) return undefined;
  const files = [peers.rawFile(rows), peers.rawFile(columns)];
  const parameters = [...files, String(rows[0].length), peers.answerFile];
  return peers.cached([program, parameters], () =>
    fastest(peers.settings.patience, () => ({
      seconds: Number(execFileSync(program, parameters, { encoding: 'utf8' })),
      answer: peers.takeAnswer(),
    })),
  );
}
