import type { Gpu } from './gpu.js';
import { MAP_WRITE } from './pool.js';
import type { Queue } from './queue.js';
import { powerOfTwoBelow } from './sizes.js';

/** In samples. Mapped buffers of this size are filled, copied on the device and used again. */
const STAGED = 2 ** 20;
/** In samples: 64 MiB. */
const LARGEST_PIECE = 2 ** 23;
/** A stream of no more pieces is likely to be one shard of many, so the next gets its buffers. */
const MOST_REUSED = 2;

interface Resident {
  samples: Float64Array;
  pieces: GPUBuffer[];
  callers: number;
  /** Those, and each copy that has not been submitted yet. */
  users: number;
}

const holds = (whole: Float64Array, part: Float64Array) =>
  whole.buffer === part.buffer &&
  whole.byteOffset <= part.byteOffset &&
  whole.byteOffset + whole.byteLength >= part.byteOffset + part.byteLength;

/** Gets the raw bits of float64 samples to a device, and keeps those that are retained. */
export class Streams {
  private readonly gpu: Gpu;
  private readonly piece: number;
  private readonly residents = new Set<Resident>();

  constructor(gpu: Gpu) {
    this.gpu = gpu;
    this.piece = Math.min(LARGEST_PIECE, powerOfTwoBelow(gpu.largestBuffer / 8));
  }

  /** Uploads a little at a time, so that a session's work goes on meanwhile. */
  async retain(samples: Float64Array): Promise<() => void> {
    const resident = this.holderOf(samples) ?? { samples, pieces: [], callers: 0, users: 0 };
    resident.callers++;
    resident.users++;
    try {
      if (!this.residents.has(resident)) await this.upload(resident);
    } catch (error) {
      this.leave(resident);
      throw error;
    }
    this.residents.add(resident);
    let isRetained = true;
    return () => {
      if (!isRetained) return;
      isRetained = false;
      if (--resident.callers === 0) this.residents.delete(resident);
      this.leave(resident);
    };
  }

  /** Puts the samples, as they are now, at the start of the queue's scratch buffer. */
  copyToScratch(samples: Float64Array, queue: Queue): void {
    queue.reserve('scratch', samples.byteLength);
    const copy = (from: GPUBuffer, start: number, to: number, count: number, finish: () => void) =>
      queue.add({
        encode: (batch) =>
          batch
            .copier()
            .copyBufferToBuffer(from, 8 * start, batch.buffers.scratch, 8 * to, 8 * count),
        finish,
      });
    const resident = this.holderOf(samples);
    for (let done = 0, count; done < samples.length; done += count) {
      if (resident) {
        const index = (samples.byteOffset - resident.samples.byteOffset) / 8 + done;
        count = Math.min(samples.length - done, this.piece - (index % this.piece));
        resident.users++;
        const piece = resident.pieces[Math.floor(index / this.piece)];
        copy(piece, index % this.piece, done, count, () => this.leave(resident));
      } else {
        count = Math.min(samples.length - done, STAGED);
        const staged = this.stage(samples.subarray(done, done + count));
        copy(staged, 0, done, count, () => void this.recycle(staged));
      }
    }
  }

  private holderOf(samples: Float64Array): Resident | undefined {
    return [...this.residents].find((each) => holds(each.samples, samples));
  }

  private leave(resident: Resident): void {
    if (--resident.users > 0) return;
    for (const piece of resident.pieces) {
      if (resident.pieces.length > MOST_REUSED) piece.destroy();
      else this.gpu.pool.give('retained', piece);
    }
  }

  private async upload({ samples, pieces }: Resident): Promise<void> {
    const { gpu } = this;
    let previous = Promise.resolve();
    for (let start = 0; start < samples.length; start += STAGED) {
      const part = samples.subarray(start, start + STAGED);
      const staged = this.stage(part);
      gpu.watch(() => {
        if (start % this.piece === 0)
          pieces.push(gpu.pool.take('retained', 8 * Math.min(this.piece, samples.length - start)));
        const encoder = gpu.device.createCommandEncoder();
        encoder.copyBufferToBuffer(
          staged,
          0,
          pieces.at(-1)!,
          8 * (start % this.piece),
          part.byteLength,
        );
        gpu.device.queue.submit([encoder.finish()]);
      });
      const arrival = this.recycle(staged);
      await gpu.confirm(previous);
      previous = arrival;
    }
    await gpu.confirm(previous);
  }

  /** `writeBuffer` would be shorter, but Dawn's crashes on a SharedArrayBuffer. */
  private stage(samples: Float64Array): GPUBuffer {
    return this.gpu.watch(() => {
      const staged = this.gpu.pool.take('upload', samples.byteLength);
      new Float64Array(staged.getMappedRange(0, samples.byteLength)).set(samples);
      staged.unmap();
      return staged;
    });
  }

  private recycle(staged: GPUBuffer): Promise<void> {
    return this.gpu
      .watch(() => staged.mapAsync(MAP_WRITE))
      .then(
        () => this.gpu.pool.give('upload', staged),
        () => staged.destroy(),
      );
  }
}
