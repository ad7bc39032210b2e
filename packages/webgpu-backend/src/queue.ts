import { BackendError } from '@tswarp/core';
import { Batch, type Buffers, INBOX_BYTES, type Speed } from './batch.js';
import type { Gpu } from './gpu.js';
import type { Launch } from './kernel.js';
import { MAP_READ } from './pool.js';

interface Command {
  encode(batch: Batch): void;
  /** It cannot be encoded before this resolves. */
  ready?: Promise<unknown>;
  /** Called once it has been submitted, or never will be. */
  finish?(): void;
}

const ROLES = ['arena', 'scratch', 'inbox'] as const;

/**
 * A session's work, held back until something is read. By then its kernels have compiled side by
 * side, the sizes of its buffers are known, and it can go to the device in one piece.
 */
export class Queue {
  private readonly gpu: Gpu;
  private readonly speed: Speed;
  private readonly bytes = { arena: 0, scratch: 0, inbox: INBOX_BYTES };
  private readonly buffers: Partial<Buffers> = {};
  private readonly commands: Command[] = [];
  private submitted: Promise<unknown> = Promise.resolve();
  private refusal?: BackendError;

  constructor(gpu: Gpu, speed: Speed) {
    this.gpu = gpu;
    this.speed = speed;
  }

  /** Makes sure that a buffer will hold this much. */
  reserve(role: 'arena' | 'scratch', bytes: number): void {
    if (bytes > this.gpu.largestBuffer) {
      const [wanted, most] = [bytes, this.gpu.largestBuffer].map((n) => Math.ceil(n / 2 ** 20));
      this.refusal ??= new BackendError(
        `this job needs a GPU buffer of ${wanted} MiB, and the device allows ${most} MiB: use a device with higher limits, or choose another backend`,
      );
      throw this.refusal;
    }
    this.bytes[role] = Math.max(this.bytes[role], bytes);
  }

  add(command: Command): void {
    if (this.refusal) command.finish?.();
    else this.commands.push(command);
  }

  launch(launch: Launch): void {
    if (launch.groups === 0) return;
    this.reserve('scratch', launch.scratch?.bytes ?? 0);
    let pipeline: GPUComputePipeline | undefined;
    this.add({
      ready: this.gpu.pipeline(launch).then((compiled) => (pipeline = compiled)),
      encode: (batch) => batch.dispatch(launch, pipeline!),
    });
  }

  /** Runs everything so far, and copies these 32-bit words from the device. */
  async read(role: 'arena' | 'scratch', offset: number, length: number): Promise<ArrayBuffer> {
    if (this.refusal) throw this.refusal;
    const { gpu } = this;
    const bytes = 4 * length;
    const download = gpu.watch(() => gpu.pool.take('download', bytes));
    this.add({
      encode: (batch) =>
        batch.copier().copyBufferToBuffer(batch.buffers[role], 4 * offset, download, 0, bytes),
    });
    try {
      await this.flush();
      await gpu.confirm(gpu.watch(() => download.mapAsync(MAP_READ, 0, bytes)));
      return gpu.watch(() => download.getMappedRange(0, bytes).slice(0));
    } finally {
      download.unmap();
      gpu.pool.give('download', download);
    }
  }

  /** Reads that are under way still finish. */
  close(): void {
    this.refusal ??= new BackendError('this WebGPU session is closed');
    for (const command of this.commands.splice(0)) command.finish?.();
    const giveBack = () => {
      for (const role of ROLES) {
        if (this.buffers[role]) this.gpu.pool.give(role, this.buffers[role]);
        delete this.buffers[role];
      }
    };
    this.submitted.then(giveBack, giveBack);
  }

  private flush(): Promise<unknown> {
    const commands = this.commands.splice(0);
    const awaited = [this.submitted, ...commands.flatMap((command) => command.ready ?? [])];
    return (this.submitted = this.gpu
      .confirm(Promise.all(awaited))
      .then(() => this.gpu.watch(() => this.submit(commands)))
      .finally(() => commands.forEach((command) => command.finish?.())));
  }

  private submit(commands: Command[]): void {
    const old = { ...this.buffers };
    const growing = ROLES.filter((role) => this.bytes[role] > (old[role]?.size ?? -1));
    for (const role of growing) this.buffers[role] = this.gpu.pool.take(role, this.bytes[role]);
    const batch = new Batch(this.gpu, this.speed, this.buffers as Buffers);
    if (old.arena && growing.includes('arena')) {
      batch.copier().copyBufferToBuffer(old.arena, 0, batch.buffers.arena, 0, old.arena.size);
    }
    for (const command of commands) command.encode(batch);
    batch.submit();
    for (const role of growing) old[role]?.destroy();
  }
}
