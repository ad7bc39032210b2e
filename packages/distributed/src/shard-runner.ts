// Runs the shards that a worker is given, trusting nothing in them.
import { type Backend, InputError } from '@tswarp/core';
import type { Gate } from '@tswarp/datasets/node';
import { js } from '@tswarp/js-backend';
import {
  type Job,
  runMatrixPart,
  runSearchPart,
  screensInFloat32,
  warmGpu,
  withLongest,
  type Work,
  workOf,
} from '@tswarp/search/parts';
import { wasm } from '@tswarp/wasm-backend';
import { packOutcome } from './answers.js';
import { openCall, type OpenCall } from './call.js';
import { checkFingerprint, differs, gateBelow, stampOf } from './files.js';
import { SHARD_SIZES } from './spread.js';
import { decode, digestOf, encode, type Hardware, schemas, type Task } from './wire.js';

/** Clients take turns, and parsing a text file again for each shard would be ruinous. */
const MOST_OPEN = 4;
const IDLE_MILLISECONDS = 30_000;

export interface RunnerSettings
  extends Required<Pick<Hardware, 'threads'>>, Pick<Hardware, 'backend'> {
  /** A real path. */
  root: string;
  worker: string;
}

interface OpenTask extends OpenCall {
  work: Work<Job>;
  stamps: string[];
}

const backendNamed = async (name: Hardware['backend']): Promise<Backend | undefined> =>
  name === 'webgpu' ? (await import('@tswarp/webgpu-backend')).webgpu : name && { js, wasm }[name];

const filesOf = ({ sources }: Task) => sources.flatMap(({ files }) => files);

export class ShardRunner {
  readonly #settings: RunnerSettings;
  readonly #gate: Gate;
  readonly #open = new Map<string, OpenTask>();
  #idleTimer?: NodeJS.Timeout;

  constructor(settings: RunnerSettings) {
    this.#settings = settings;
    this.#gate = gateBelow(settings.root);
  }

  /** Gives the name of its best backend, or throws if the one that was named is not available. */
  async start(): Promise<string> {
    const { backend } = this.#settings;
    if (!backend) return (await warmGpu()) ? 'webgpu' : 'wasm';
    (await (await backendNamed(backend))!.open('float32')).close();
    return backend;
  }

  async run(text: unknown): Promise<string> {
    clearTimeout(this.#idleTimer);
    try {
      return await this.#answer(text);
    } finally {
      this.#idleTimer = setTimeout(() => this.#closeAllBut(0), IDLE_MILLISECONDS);
    }
  }

  async #answer(text: unknown): Promise<string> {
    const { task, hardware, part } = decode(schemas.order, text, 'the job');
    const { work, stream, space, stamps } = await this.#opened(task);
    const { job, total } = work;
    const { most } = SHARD_SIZES[stream ? 'search' : 'matrix'];
    if (part.from >= part.to || part.to > Math.min(total, part.from + most))
      throw new InputError(`the job: ${part.from}:${part.to} is no shard of ${total} places`);

    const own = this.#settings;
    // Only the client may trade exactness for a GPU's speed.
    const preferred = own.backend === 'webgpu' && !screensInFloat32(job) ? undefined : own.backend;
    const options = {
      backend: await backendNamed(hardware.backend ?? preferred),
      threads: Math.min(own.threads, hardware.threads ?? Infinity),
    };
    const { outcome, report } =
      job.kind === 'search'
        ? await runSearchPart(job, { stream: stream!, space }, part, options)
        : await runMatrixPart(work, part, options);
    this.#stampsOf(task).forEach((stamp, k) => {
      if (stamp !== stamps[k]) throw differs(filesOf(task)[k].path);
    });
    return encode({ ...packOutcome(outcome), report, worker: own.worker });
  }

  #stampsOf(task: Task): string[] {
    return filesOf(task).map(({ path }) => stampOf(path, this.#gate));
  }

  async #opened(task: Task): Promise<OpenTask> {
    const stamps = this.#stampsOf(task);
    const key = digestOf([task, stamps]);
    const opened = this.#open.get(key) ?? { ...(await this.#openAnew(task)), stamps };
    this.#open.delete(key);
    this.#open.set(key, opened);
    this.#closeAllBut(MOST_OPEN);
    return opened;
  }

  async #openAnew(task: Task) {
    const { call, sources, plan, longest } = task;
    for (const file of filesOf(task)) checkFingerprint(file, this.#gate);
    const inputs = sources.map(({ reading, files: [{ path }] }) => ({ path, reading }));
    const opened = await openCall(call, inputs, this.#gate);
    try {
      const work = await workOf((dispatch) => opened.make({ dispatch }));
      const job = work.job.kind === 'search' && longest ? withLongest(work.job, longest) : work.job;
      if (digestOf(job) === plan) return { ...opened, work: { ...work, job } };
      throw new InputError(
        'a worker would compute something else than the client asks; run the same versions of tswarp and Node on both',
      );
    } catch (error) {
      opened.close();
      throw error;
    }
  }

  #closeAllBut(count: number): void {
    for (const [key, opened] of this.#open) {
      if (this.#open.size <= count) return;
      this.#open.delete(key);
      opened.close();
    }
  }
}
