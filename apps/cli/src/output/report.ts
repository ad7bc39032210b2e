import { formatCsv } from '@tswarp/datasets';
import type { FormatFlags } from '../options/format.js';
import type { Seconds } from '../stopwatch.js';
import { counted, note, print } from './print.js';

export const APPROXIMATE = 'the result is approximate: the GPU works in float32';

/** What every result says about its run. */
export interface Run {
  readonly backend: string;
  readonly threads?: number;
  readonly approximate?: boolean;
  readonly cluster?: {
    readonly workers: number;
    readonly shards: number;
    readonly resumed: number;
  };
  readonly seconds: Seconds;
}

/** For exact work that takes no other threads. */
export const ON_THIS_THREAD = { threads: 1, approximate: false };

/** One result, in each of the forms that can be asked for. */
export interface Report<Result extends Run> {
  readonly json: Result;
  /** Rows, the header first. */
  readonly csv?: () => (string | number)[][];
  readonly text: () => string | Promise<string>;
  readonly notes: readonly string[];
}

/** Notes come with the result, so that a refusal is the only line of a run that fails. */
export async function printReport<Result extends Run>(flags: FormatFlags, report: Report<Result>) {
  report.notes.forEach((text) => note(text));
  if (report.json.approximate) note(APPROXIMATE);
  if (flags.json) return print(`${JSON.stringify(report.json)}\n`);
  return print(flags.csv && report.csv ? formatCsv(report.csv()) : await report.text());
}

export function describeRun({ backend, threads = 1, cluster, seconds }: Run): string {
  const resumed = cluster?.resumed ? ` (${cluster.resumed} from an earlier run)` : '';
  const crew = cluster
    ? `${counted(cluster.workers, 'worker')}, ${counted(cluster.shards, 'shard')}${resumed}`
    : counted(threads, 'thread');
  return `${seconds.compute.toFixed(2)} s on ${backend}, ${crew}`;
}

export function skippedNotes(skipped: number, measure?: { findsStretches: boolean }): string[] {
  if (skipped === 0) return [];
  if (measure?.findsStretches)
    return [`no match crosses the ${counted(skipped, 'missing sample')}`];
  return [`skipped ${counted(skipped, 'window')} with a gap`];
}
