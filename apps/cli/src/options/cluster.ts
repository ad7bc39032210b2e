import { InputError } from '@tswarp/core';
import type { Cluster, ClusterOptions } from '@tswarp/distributed';
import { Option } from 'commander';
import { abandonWork, interruptible, lingerFor } from '../exit.js';
import type { BackendFlags } from './backend.js';
import { group } from './group.js';
import type { MeasureFlags } from './measure.js';
import * as values from './values.js';

export interface ClusterFlags {
  readonly cluster?: string;
  readonly patience?: number;
  readonly shardSize?: number;
}

export const clusterOptions = group('Cluster', () => [
  new Option('--cluster <url>', 'run on the workers of this Redis server: redis://… or rediss://…'),
  new Option(
    '--patience <seconds>',
    'how long to wait for the server, or for any worker (default: 15)',
  ).argParser(values.number),
  new Option(
    '--shard-size <count>',
    'the samples or pairs in a shard (default: a 128th of the job)',
  ).argParser(values.count),
]);

export function usesCluster({ cluster, patience, shardSize }: ClusterFlags): boolean {
  if (cluster !== undefined || (patience ?? shardSize) === undefined) return cluster !== undefined;
  throw new InputError(`${patience === undefined ? '--shard-size' : '--patience'} needs --cluster`);
}

export const hardwareOf = ({ backend, threads }: BackendFlags) => ({
  backend: backend === 'auto' ? undefined : backend,
  threads,
});

/** All of a command's calls share it. */
let connection: Promise<Cluster> | undefined;

/** Ends the command's use of the cluster. After a failure, that cancels its other calls. */
export async function leaveCluster(): Promise<void> {
  if (!connection) return;
  await abandonWork();
  (await connection.catch(() => undefined))?.close();
}

/** Makes a call on the cluster, with the options of the measure. Ctrl-C cancels it there too. */
export async function onCluster<T>(
  flags: ClusterFlags & MeasureFlags & BackendFlags,
  call: (cluster: Cluster, options: ClusterOptions) => Promise<T>,
): Promise<T> {
  const { connect } = await import('@tswarp/distributed');
  const { measure, param: parameters, window, itakura, independent, normalize, weights } = flags;
  const settings = { measure, parameters, window, itakura, independent, normalize, weights };
  const options = { ...settings, ...hardwareOf(flags), shardSize: flags.shardSize };
  const cluster = await (connection ??= connect(flags.cluster!, { patience: flags.patience }));
  return interruptible((signal) => lingerFor(call(cluster, { ...options, signal })));
}
