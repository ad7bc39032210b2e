import { runLater } from '#platform';
import { powerOfTwoAbove } from './sizes.js';

// Node has no global `GPUBufferUsage` or `GPUMapMode`; the specification fixes their values.
export const [MAP_READ, MAP_WRITE] = [1, 2];
const [COPY_SRC, COPY_DST, UNIFORM, STORAGE] = [4, 8, 64, 128];

export const USAGES = {
  arena: STORAGE | COPY_SRC | COPY_DST,
  scratch: STORAGE | COPY_SRC | COPY_DST,
  inbox: UNIFORM | COPY_SRC | COPY_DST,
  retained: COPY_SRC | COPY_DST,
  /** Mapped whenever it is in the pool. */
  upload: MAP_WRITE | COPY_SRC,
  download: MAP_READ | COPY_DST,
};

export type Role = keyof typeof USAGES;

const SMALLEST_BYTES = 2 ** 16;
const IDLE_MILLISECONDS = 30_000;

/** Spare buffers: making one costs milliseconds. An idle program gives them all back. */
export class Pool {
  private readonly device: GPUDevice;
  private readonly largest: number;
  private readonly spare = new Map<Role, GPUBuffer[]>();
  private timer?: ReturnType<typeof runLater>;
  private isClosed = false;

  constructor(device: GPUDevice, largest: number) {
    this.device = device;
    this.largest = largest;
  }

  take(role: Role, bytes: number): GPUBuffer {
    const spare = this.spare.get(role)?.pop();
    if (spare && spare.size >= bytes) return spare;
    spare?.destroy();
    return this.device.createBuffer({
      label: `tswarp ${role}`,
      size: Math.min(this.largest, powerOfTwoAbove(Math.max(SMALLEST_BYTES, bytes))),
      usage: USAGES[role],
      mappedAtCreation: role === 'upload',
    });
  }

  give(role: Role, buffer: GPUBuffer): void {
    if (this.isClosed) return buffer.destroy();
    this.spare.set(role, [...(this.spare.get(role) ?? []), buffer]);
    clearTimeout(this.timer);
    this.timer = runLater(() => this.empty(), IDLE_MILLISECONDS);
  }

  close(): void {
    this.isClosed = true;
    this.empty();
  }

  private empty(): void {
    for (const buffer of [...this.spare.values()].flat()) buffer.destroy();
    this.spare.clear();
  }
}
