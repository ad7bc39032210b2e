import type { Gpu } from './gpu.js';
import { MAP_WRITE, USAGES } from './pool.js';
import type { Queue } from './queue.js';

/** In samples. Mapped buffers of this size are filled, copied on the device and used again. */
const STAGED = 2 ** 20;
/** In samples: 64 MiB, within every device's limits. */
const PIECE = 2 ** 23;

interface Resident {
  samples: Float64Array;
  pieces: GPUBuffer[];
  /** The caller, and each copy that has not been submitted yet. */
  users: number;
}

function leave(resident: Resident): void {
  if (--resident.users === 0) resident.pieces.forEach((piece) => piece.destroy());
}

const holds = (whole: Float64Array, part: Float64Array) =>
  whole.buffer === part.buffer &&
  whole.byteOffset <= part.byteOffset &&
  whole.byteOffset + whole.byteLength >= part.byteOffset + part.byteLength;

/** Gets the raw bits of float64 samples to a device, and keeps those that are retained. */
export class Streams {
  private readonly gpu: Gpu;
  private readonly residents = new Set<Resident>();

  constructor(gpu: Gpu) {
    this.gpu = gpu;
  }

  async retain(samples: Float64Array): Promise<() => void> {
    const { gpu } = this;
    const resident: Resident = { samples, pieces: [], users: 1 };
    try {
      for (let start = 0; start < samples.length; start += PIECE) {
        resident.pieces.push(gpu.watch(() => this.upload(samples.subarray(start, start + PIECE))));
        await gpu.confirm(gpu.device.queue.onSubmittedWorkDone());
      }
    } catch (error) {
      leave(resident);
      throw error;
    }
    this.residents.add(resident);
    return () => {
      if (this.residents.delete(resident)) leave(resident);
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
    const resident = [...this.residents].find((each) => holds(each.samples, samples));
    for (let done = 0, count; done < samples.length; done += count) {
      if (resident) {
        const index = (samples.byteOffset - resident.samples.byteOffset) / 8 + done;
        count = Math.min(samples.length - done, PIECE - (index % PIECE));
        resident.users++;
        const piece = resident.pieces[Math.floor(index / PIECE)];
        copy(piece, index % PIECE, done, count, () => leave(resident));
      } else {
        count = Math.min(samples.length - done, STAGED);
        const staged = this.stage(samples.subarray(done, done + count));
        copy(staged, 0, done, count, () => this.recycle(staged));
      }
    }
  }

  private upload(samples: Float64Array): GPUBuffer {
    const { device } = this.gpu;
    const piece = device.createBuffer({ size: samples.byteLength, usage: USAGES.retained });
    for (let start = 0; start < samples.length; start += STAGED) {
      const part = samples.subarray(start, start + STAGED);
      const staged = this.stage(part);
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(staged, 0, piece, 8 * start, part.byteLength);
      device.queue.submit([encoder.finish()]);
      this.recycle(staged);
    }
    return piece;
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

  private recycle(staged: GPUBuffer): void {
    this.gpu
      .watch(() => staged.mapAsync(MAP_WRITE))
      .then(
        () => this.gpu.pool.give('upload', staged),
        () => staged.destroy(),
      );
  }
}
