import {
  type AnySeries,
  channelsOf,
  checkOption,
  toSamples,
  refuseUnknownOptions,
} from '@tswarp/core';
import type { CollectionFile, DatasetFile } from '@tswarp/datasets/node';
import type { Matrix, RunOptions, SearchResult, Shape } from '@tswarp/search';
import type { Dispatch } from '@tswarp/search/parts';
import type { Segmentation } from '@tswarp/segmentation';
import { type Input, openCall } from './call.js';
import { checkSeconds, connectTo } from './connection.js';
import { fingerprintOf } from './files.js';
import { ShardQueue } from './shard-queue.js';
import { Spread, type Tally } from './spread.js';
import {
  type Call,
  type CallOptions,
  digestOf,
  type Hardware,
  type Reading,
  schemas,
  validate,
} from './wire.js';

/** A path that is the same on every machine, and how to read it. Its `space` is the call's too. */
export type SharedFile<Opened> =
  | string
  | (Reading & {
      path: string;
      /** The file, if it has been opened with these options already. */
      opened?: Opened;
    });

/** Those of the local call, but `measure` and `backend` are names; `threads` are each worker's. */
export interface ClusterOptions
  extends CallOptions, Hardware, Pick<RunOptions, 'signal' | 'onProgress'> {
  /** The samples or pairs in a shard. By default a 128th of the job, within limits. */
  shardSize?: number;
}

export interface ClusterReport {
  cluster: { workers: number; shards: number; resumed: number };
}

function inputOf(file: SharedFile<Input['opened']>): Input {
  const { path, opened, ...reading } = typeof file === 'string' ? { path: file } : file;
  checkOption(typeof path === 'string', 'the path of a file', 'text', path);
  return { path, opened, reading: validate(schemas.reading, reading, path) };
}

const samplesOf = (series: AnySeries, name: string) =>
  channelsOf(series, name).map((channel) => toSamples(channel, name));

/** Runs calls on the workers of one server. Each gives exactly what the local call would. */
export class Cluster {
  readonly #queue: ShardQueue;

  constructor(queue: ShardQueue) {
    this.#queue = queue;
  }

  async search(stream: SharedFile<DatasetFile>, query: AnySeries, options: ClusterOptions = {}) {
    const call = { kind: 'search', query: samplesOf(query, 'the query') } as const;
    return this.#run<SearchResult>((own) => ({ ...call, options: own }), [stream], options);
  }

  async segment(
    stream: SharedFile<DatasetFile>,
    shapes: readonly Shape[],
    options: ClusterOptions = {},
  ) {
    checkOption(Array.isArray(shapes), 'shapes', 'a list of { label, series }', shapes);
    const plain = shapes.map(({ label, series }, k) => ({
      label,
      channels: samplesOf(series, `shape ${k}`),
    }));
    const call = { kind: 'segment', shapes: plain } as const;
    return this.#run<Segmentation>((own) => ({ ...call, options: own }), [stream], options);
  }

  async matrix(
    collection: SharedFile<CollectionFile>,
    other?: SharedFile<CollectionFile>,
    options: ClusterOptions = {},
  ) {
    const files = other === undefined ? [collection] : [collection, other];
    return this.#run<Matrix>((own) => ({ kind: 'matrix', options: own }), files, options);
  }

  close(): void {
    this.#queue.close();
  }

  async #run<Result>(
    describe: (options: CallOptions) => Call,
    files: SharedFile<Input['opened']>[],
    { signal, onProgress, backend, threads, shardSize, ...rest }: ClusterOptions,
  ): Promise<Result & ClusterReport> {
    const isSize = shardSize === undefined || (Number.isInteger(shardSize) && shardSize >= 1);
    checkOption(isSize, 'shardSize', 'a whole number from 1 up', shardSize);
    const hardware = validate(schemas.hardware, { backend, threads }, 'the options');
    const call = describe(validate(schemas.options, rest, 'the options'));
    const inputs = files.map(inputOf);
    const opened = await openCall(call, inputs);
    const tally: Tally = { shards: 0, resumed: 0, workers: new Set() };
    const dispatch: Dispatch = (work, options) => {
      const sources = inputs.map(({ reading }, k) => ({
        reading,
        files: opened.paths[k].map(fingerprintOf),
      }));
      const { job } = work;
      const longest = job.kind === 'search' ? job.goal.longest : undefined;
      const task = { call, sources, plan: digestOf(job), longest };
      return new Spread(this.#queue, work, { ...options, task, hardware, shardSize, tally }).run();
    };
    try {
      const result = (await opened.make({ signal, onProgress, threads, dispatch })) as Result;
      return { ...result, cluster: { ...tally, workers: tally.workers.size } };
    } finally {
      opened.close();
    }
  }
}

/** `patience` is how many seconds a call waits for the server, or for any worker: 15 by default. */
export async function connect(
  address: string,
  options: { patience?: number } = {},
): Promise<Cluster> {
  refuseUnknownOptions(options, ['patience'], 'connect');
  const { patience = 15 } = options;
  checkSeconds('patience', patience);
  return new Cluster(new ShardQueue(await connectTo(address, patience), patience));
}
