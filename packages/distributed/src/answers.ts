// A shard's outcome, as it is sent and as it is accepted.
import { InputError } from '@tswarp/core';
import type { Finding, Job, MatrixOutcome, Part, SearchOutcome } from '@tswarp/search/parts';
import type { Answer } from './wire.js';

const WIDTH = 5;
/** As text they take 215 MB; Redis takes no value over 512 MB. */
const MOST_FINDINGS = 4_000_000;

export function packOutcome(
  outcome: SearchOutcome | MatrixOutcome,
): Pick<Answer, 'values' | 'overlong' | 'pruning'> {
  if ('distances' in outcome) return { values: outcome.distances, overlong: Infinity, pruning: {} };
  const { findings, overlong, pruning } = outcome;
  if (findings.length > MOST_FINDINGS) {
    throw new InputError(
      `one shard found ${findings.length} candidates; the limit is ${MOST_FINDINGS}, so ask for fewer matches or a smaller shard size`,
    );
  }
  const values = new Float64Array(WIDTH * findings.length);
  findings.forEach(({ start, end, distance, shape, isSettled }, k) =>
    values.set([start, end, distance, shape, Number(isSettled)], WIDTH * k),
  );
  return { values, overlong, pruning };
}

export function unpackOutcome(
  { kind }: Job,
  { from }: Pick<Part, 'from'>,
  { values, overlong, pruning, report }: Answer,
): SearchOutcome | MatrixOutcome {
  const common = { skipped: report.skipped, isApproximate: report.approximate, deferred: [] };
  if (kind === 'matrix') return { ...common, from, distances: values };
  const findings = Array.from({ length: values.length / WIDTH }, (_, k): Finding => {
    const [start, end, distance, shape, settled] = values.subarray(WIDTH * k, WIDTH * (k + 1));
    return { start, end, distance, shape, isSettled: settled === 1 };
  });
  return { ...common, findings, hints: [], overlong, pruning };
}
