import compile from 'watr/compile';
import type { Heap } from './heap.js';
import { type Frame, Printer } from './printer.js';
import { type Code, lines } from './text.js';

export interface Kernel extends Frame {
  /** With the precision and the kinds of operand, all that the printed code depends on. */
  readonly key: string;
  /** The module's functions; `run` is the entry. */
  print(printer: Printer): Code;
}

/**
 * Assembled kernels by key. Assembling is most of a first call's time, so a build step may save
 * these and put them back.
 */
export const assembledKernels = new Map<string, Uint8Array<ArrayBuffer>>();
const modules = new Map<string, WebAssembly.Module>();

function instantiate(heap: Heap, kernel: Kernel, key: string): (frame: number) => void {
  if (!assembledKernels.has(key)) {
    const functions = lines(kernel.print(new Printer(heap.lanes, kernel)));
    const text = `(module (import "heap" "memory" (memory 1))\n${functions})`;
    assembledKernels.set(key, compile(text) as Uint8Array<ArrayBuffer>);
  }
  if (!modules.has(key)) modules.set(key, new WebAssembly.Module(assembledKernels.get(key)!));
  const { exports } = new WebAssembly.Instance(modules.get(key)!, {
    heap: { memory: heap.memory },
  });
  heap.kernels.set(key, exports.run as (frame: number) => void);
  return heap.kernels.get(key)!;
}

/** Writes the kernel's frame to the heap, and returns the call that runs it. */
export function bind(heap: Heap, kernel: Kernel): () => void {
  const integers = Object.values(kernel.integers);
  const operands = Object.entries(kernel.operands);
  const frame = heap.allocate(16 * (integers.length + operands.length));
  const { bytes, type } = heap.lanes;
  let key = `${type} ${kernel.key}`;
  let slot = frame;
  for (const value of integers) {
    heap.integers[slot / 4] = value;
    slot += 16;
  }
  for (const [name, operand] of operands) {
    if (typeof operand === 'number') heap.floats.fill(operand, slot / bytes, (slot + 16) / bytes);
    else heap.integers[slot / 4] = (operand.column.offset + operand.shift) * bytes;
    key += ` ${name}:${typeof operand === 'number' ? '' : operand.by}`;
    slot += 16;
  }
  const run = heap.kernels.get(key) ?? instantiate(heap, kernel, key);
  return () => run(frame);
}
