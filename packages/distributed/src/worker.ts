import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import { type Job, UnrecoverableError, WaitingError, Worker } from 'bullmq';
import { ComputeProcess } from './compute-process.js';
import { checkSeconds, connectTo, QUEUE, type Server, serverFault, within } from './connection.js';
import { isRefusal } from './failures.js';
import { realFolder } from './files.js';
import { announce, BEAT_MILLISECONDS, takeCancellation, withdraw } from './presence.js';
import { type Hardware, schemas, validate } from './wire.js';

const CONNECT_SECONDS = 15;
const LEAVE_SECONDS = 2;
const MOST_THREADS = 256;

export interface WorkerOptions extends Hardware {
  /** The only folder that it reads. */
  root: string;
  /** How long its shard stays locked if it dies; 10 s by default. */
  lockSeconds?: number;
  /** Is told of trouble, which never stops the worker. */
  onNote?: (note: string) => void;
}

export interface RunningWorker {
  /** The server's address, without credentials. */
  readonly server: string;
  readonly root: string;
  readonly backend: string;
  readonly threads: number;
  /** Hands its shard back to the queue, and stops. */
  close(): Promise<void>;
}

/** Takes shards from the queue, one at a time. */
class Attendant {
  readonly #server: Server;
  readonly #compute: ComputeProcess;
  readonly #id: string;
  readonly #worker: Worker<unknown, string>;
  readonly #heart: NodeJS.Timeout;
  #current?: { job: Job; isCancelled: boolean };
  #isBeating = false;
  #isClosing = false;

  constructor(
    server: Server,
    compute: ComputeProcess,
    id: string,
    { lockSeconds = 10, onNote }: WorkerOptions,
  ) {
    this.#server = server;
    this.#compute = compute;
    this.#id = id;
    this.#worker = new Worker(QUEUE, (job, token) => this.#process(job, token), {
      connection: server.redis,
      lockDuration: Math.ceil(1000 * lockSeconds),
      stalledInterval: Math.ceil(250 * lockSeconds),
      maxStalledCount: 3,
      runRetryDelay: 500,
      drainDelay: 1,
    });
    // While the server is away, every attempt to reconnect reports the same.
    let lastNote = '';
    const tell = (note: string) => note !== lastNote && onNote?.((lastNote = note));
    this.#worker.on(
      'error',
      (error) => this.#isClosing || tell(serverFault(server, error).message),
    );
    this.#worker.on('failed', (_, { message }) => tell(message));
    this.#worker.on('completed', () => (lastNote = ''));
    this.#heart = setInterval(() => void this.beat(), BEAT_MILLISECONDS);
  }

  async beat(): Promise<void> {
    if (this.#isBeating) return;
    this.#isBeating = true;
    const { redis } = this.#server;
    const current = this.#current;
    try {
      await announce(redis, this.#id);
      if (!current || !(await takeCancellation(redis, current.job.id!))) return;
      current.isCancelled = true;
      if (current === this.#current) this.#compute.stop();
    } catch (error) {
      this.#worker.emit('error', error as Error);
    } finally {
      this.#isBeating = false;
    }
  }

  async close(): Promise<void> {
    const { redis } = this.#server;
    this.#isClosing = true;
    clearInterval(this.#heart);
    // `pause` would reconnect to a server that is away, and keep the process alive.
    const closing = this.#worker.close();
    this.#compute.stop();
    const leaving = closing.then(() => withdraw(redis, this.#id));
    await within(LEAVE_SECONDS, leaving).catch(() => {});
    redis.disconnect();
  }

  async #process(job: Job<unknown>, token?: string): Promise<string> {
    const current = (this.#current = { job, isCancelled: false });
    try {
      if (this.#isClosing) throw new Error('the worker is stopping');
      const reply = await this.#compute.run(job.data);
      if ('text' in reply) return reply.text;
      throw new (isRefusal(reply.reason) ? UnrecoverableError : Error)(reply.reason);
    } catch (error) {
      if (current.isCancelled) {
        job.opts.removeOnFail = true;
        throw new UnrecoverableError('a client cancelled its job');
      }
      if (!this.#isClosing) throw error;
      await job.moveToWait(token);
      throw new WaitingError();
    } finally {
      this.#current = undefined;
    }
  }
}

/** Serves a cluster until it is closed. */
export async function startWorker(address: string, options: WorkerOptions): Promise<RunningWorker> {
  const known = ['root', 'backend', 'threads', 'lockSeconds', 'onNote'];
  refuseUnknownOptions(options, known, 'a worker');
  const { threads = Math.min(availableParallelism(), MOST_THREADS), lockSeconds } = options;
  checkOption(typeof options.root === 'string', 'root', 'the path of a folder', options.root);
  validate(schemas.hardware, { backend: options.backend, threads }, 'the options');
  checkOption(threads <= MOST_THREADS, 'threads', `at most ${MOST_THREADS}`, threads);
  if (lockSeconds !== undefined) checkSeconds('lockSeconds', lockSeconds);
  const [root, id] = [realFolder(options.root), randomUUID()];

  const server = await connectTo(address, CONNECT_SECONDS);
  const compute = new ComputeProcess({ root, worker: id, backend: options.backend, threads });
  const backend = await compute.start().catch((error: unknown) => {
    server.redis.disconnect();
    throw error;
  });
  const attendant = new Attendant(server, compute, id, options);
  await attendant.beat();
  return { server: server.name, root, backend, threads, close: () => attendant.close() };
}
