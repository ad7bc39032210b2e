import type { Gpu } from './gpu.js';
import { type Launch, packParameters } from './kernel.js';
import { evenParts } from './sizes.js';

export interface Speed {
  /** What the whole device does in a millisecond, in the units of `Launch.effort`. */
  effort: number;
  /** The threads that it takes to keep it busy. */
  threads: number;
}

/** Windows resets a GPU that spends two seconds on one submit. */
export const SUBMIT_MILLISECONDS = 100;
/** The effort that a lone thread can be trusted to do in a millisecond. */
export const THREAD_SPEED = 2e5;

export const INBOX_BYTES = 2 ** 20;
/** The most that a kernel's parameters can take. */
const TASK_BYTES = 2 ** 14;

export interface Buffers {
  /** Every column of a session, so that a rule may have any number of operands. */
  arena: GPUBuffer;
  /** Whatever one schedule needs while it runs. */
  scratch: GPUBuffer;
  /** The parameters and uploads of one submit, which arrive in a single write. */
  inbox: GPUBuffer;
}

/** Batches are encoded without a pause, so they can all share this. */
let mail: Uint32Array<ArrayBuffer> | undefined;

/** Encodes commands in order, in as few submits as the inbox and the time limit allow. */
export class Batch {
  readonly buffers: Buffers;
  private readonly device: GPUDevice;
  private readonly speed: Speed;
  private readonly bindings: GPUBindGroup;
  private encoder?: GPUCommandEncoder;
  private pass?: GPUComputePassEncoder;
  private inboxBytes = 0;
  private milliseconds = 0;

  constructor({ device, layout }: Gpu, speed: Speed, buffers: Buffers) {
    this.device = device;
    this.speed = speed;
    this.buffers = buffers;
    const { inbox, arena, scratch } = buffers;
    const resources = [{ buffer: inbox, size: TASK_BYTES }, { buffer: arena }, { buffer: scratch }];
    this.bindings = device.createBindGroup({
      layout,
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
  }

  /** The encoder, ready for a copy. */
  copier(): GPUCommandEncoder {
    this.pass?.end();
    this.pass = undefined;
    return (this.encoder ??= this.device.createCommandEncoder());
  }

  /** Unlike `writeBuffer`, this takes effect after the commands before it. */
  write(words: Uint32Array, into: GPUBuffer, offset: number): void {
    for (const [start, end] of evenParts(words.length, INBOX_BYTES / 8)) {
      const from = this.post(words.subarray(start, end));
      const bytes = 4 * (end - start);
      this.copier().copyBufferToBuffer(this.buffers.inbox, from, into, 4 * (offset + start), bytes);
    }
  }

  dispatch(launch: Launch, pipeline: GPUComputePipeline): void {
    const groupTime = (launch.threads * launch.effort) / this.speed.effort;
    const { maxComputeWorkgroupsPerDimension: widest } = this.device.limits;
    const fitting = Math.max(SUBMIT_MILLISECONDS / groupTime, this.speed.threads / launch.threads);
    for (const [start, end] of evenParts(launch.groups, Math.min(widest, fitting))) {
      const time = Math.max((end - start) * groupTime, launch.effort / THREAD_SPEED);
      if (this.milliseconds + time > SUBMIT_MILLISECONDS) this.submit();
      const offset = this.post(packParameters(launch, start));
      this.milliseconds += time;
      this.pass ??= this.copier().beginComputePass();
      this.pass.setPipeline(pipeline);
      this.pass.setBindGroup(0, this.bindings, [offset]);
      this.pass.dispatchWorkgroups(end - start);
    }
  }

  submit(): void {
    if (!this.encoder) return;
    const { queue } = this.device;
    if (this.inboxBytes > 0)
      queue.writeBuffer(this.buffers.inbox, 0, mail!, 0, this.inboxBytes / 4);
    queue.submit([this.copier().finish()]);
    this.encoder = undefined;
    this.inboxBytes = this.milliseconds = 0;
  }

  /** Returns the byte of the inbox at which the words will be. */
  private post(words: Uint32Array): number {
    if (this.inboxBytes + words.byteLength + TASK_BYTES > INBOX_BYTES) this.submit();
    const offset = this.inboxBytes;
    (mail ??= new Uint32Array(INBOX_BYTES / 4)).set(words, offset / 4);
    // No device wants parameters aligned to more than this.
    this.inboxBytes += 256 * Math.ceil(words.byteLength / 256);
    return offset;
  }
}
