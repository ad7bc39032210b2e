import { BackendError } from '@tswarp/core';
import { type Launch, kernelKey, printKernel } from './kernel.js';
import { Pool } from './pool.js';

const COMPUTE_STAGE = 4;
const ERROR_FILTERS = ['out-of-memory', 'validation', 'internal'] as const;

/** A device with its kernels and spare buffers. Its first error ends all work on it. */
export class Gpu {
  readonly device: GPUDevice;
  readonly pool: Pool;
  /** The bytes that one binding can hold; no more than 2 GiB, so that indices stay small. */
  readonly largestBuffer: number;
  /** Every kernel binds the same three buffers: its parameters, the arena and the scratch. */
  readonly layout: GPUBindGroupLayout;
  private failure?: BackendError;
  private readonly afterFailure: () => void;
  private readonly pipelines = new Map<string, Promise<GPUComputePipeline | undefined>>();
  private readonly checks = new Set<Promise<void>>();

  constructor(device: GPUDevice, afterFailure: () => void) {
    this.device = device;
    this.afterFailure = afterFailure;
    const { maxBufferSize, maxStorageBufferBindingSize } = device.limits;
    this.largestBuffer = Math.min(maxBufferSize, maxStorageBufferBindingSize, 2 ** 31);
    this.pool = new Pool(device, this.largestBuffer);
    const buffers: GPUBufferBindingLayout[] = [
      { type: 'uniform', hasDynamicOffset: true },
      { type: 'storage' },
      { type: 'storage' },
    ];
    this.layout = device.createBindGroupLayout({
      entries: buffers.map((buffer, binding) => ({ binding, visibility: COMPUTE_STAGE, buffer })),
    });
    void device.lost.then(({ message }) => this.fail({ message: `it was lost: ${message}` }));
  }

  /** Returns the first failure, which later ones only follow from. */
  fail(cause: unknown): BackendError {
    if (this.failure) return this.failure;
    const reason = (cause as Error).message?.trim() || 'it was lost';
    this.failure = new BackendError(
      `the GPU device failed (${reason}): try again, or choose another backend`,
      { cause },
    );
    this.pool.close();
    this.afterFailure();
    return this.failure;
  }

  /** WebGPU reports errors late, and carries on with zeros: all calls to it go through here. */
  watch<Result>(calls: () => Result): Result {
    for (const filter of ERROR_FILTERS) this.device.pushErrorScope(filter);
    try {
      return calls();
    } catch (error) {
      throw this.fail(error);
    } finally {
      const check: Promise<void> = Promise.all(ERROR_FILTERS.map(() => this.device.popErrorScope()))
        // The outermost scope comes last, and running out of memory is the cause of the rest.
        .then((errors) => errors.findLast(Boolean))
        .catch((error: unknown) => error)
        .then((error) => {
          if (error) this.fail(error);
          this.checks.delete(check);
        });
      this.checks.add(check);
    }
  }

  /** Waits for the device, and rejects unless all that it was asked so far went well. */
  async confirm<Result>(pending: Promise<Result>): Promise<Result> {
    const [outcome] = await Promise.allSettled([pending, ...this.checks]);
    if (outcome.status === 'rejected') throw this.fail(outcome.reason);
    if (this.failure) throw this.failure;
    return outcome.value;
  }

  /** Starts to compile at once, so that kernels compile side by side. `confirm` has the errors. */
  pipeline(launch: Launch): Promise<GPUComputePipeline | undefined> {
    const key = kernelKey(launch);
    if (!this.pipelines.has(key)) {
      const { device } = this;
      const code = printKernel(launch);
      const pipeline = this.watch(() =>
        device.createComputePipelineAsync({
          layout: device.createPipelineLayout({ bindGroupLayouts: [this.layout] }),
          compute: { module: device.createShaderModule({ code }) },
        }),
      );
      this.pipelines.set(
        key,
        this.confirm(pipeline).catch(() => undefined),
      );
    }
    return this.pipelines.get(key)!;
  }
}
