import type { Rule } from '@tswarp/core';
import { assemble } from './assemble.js';
import type { Heap } from './heap.js';
import { type Frame, Printer } from './printer.js';
import { type Code, lines } from './text.js';

/** Its name, rules, precision and kinds of operand are all that the printed code depends on. */
export interface Kernel extends Frame {
  readonly name: string;
  readonly rules: readonly Rule[];
  /** The module's functions; `run` is the entry. */
  print(printer: Printer): Code;
}

/**
 * Assembled kernels by key, as bytes or in base64. Printing and assembling them is half of a first
 * search's time, so a build step may save these and put them back.
 */
export const assembledKernels = new Map<string, Uint8Array<ArrayBuffer> | string>();
const modules = new Map<string, WebAssembly.Module>();

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function instantiate(heap: Heap, kernel: Kernel, signature: string): (frame: number) => void {
  const key = [heap.lanes.type, signature, ...kernel.rules.map((rule) => rule.key)].join('\n');
  if (!modules.has(key)) {
    const code =
      assembledKernels.get(key) ?? assemble(lines(kernel.print(new Printer(heap.lanes, kernel))));
    assembledKernels.set(key, code);
    modules.set(key, new WebAssembly.Module(typeof code === 'string' ? decode(code) : code));
  }
  const imports = { heap: { memory: heap.memory } };
  return new WebAssembly.Instance(modules.get(key)!, imports).exports.run as () => void;
}

/** Rule keys are long; looking a kernel up by these numbers is quicker. */
const ruleNumbers = new Map<string, number>();

/** Writes the kernel's frame to the heap, and returns the call that runs it. */
export function bind(heap: Heap, kernel: Kernel): () => void {
  const { jobs, integers, operands } = kernel;
  const frame = heap.allocate(
    16 * (2 + Object.keys(integers).length + Object.keys(operands).length),
  );
  const { bytes } = heap.lanes;
  let signature = kernel.name;
  heap.integers[frame / 4] = 4 * (jobs?.offset ?? 0);
  heap.integers[frame / 4 + 4] = jobs?.length ?? 0;
  let slot = frame + 32;
  for (const name in integers) {
    heap.integers[slot / 4] = integers[name];
    slot += 16;
  }
  for (const name in operands) {
    const operand = operands[name];
    if (typeof operand === 'number') {
      heap.floats.fill(operand, slot / bytes, (slot + 16) / bytes);
      signature += ` ${name}`;
    } else {
      heap.integers[slot / 4] = (operand.column.offset + operand.shift) * bytes;
      heap.integers[slot / 4 + 1] = 4 * (operand.starts?.offset ?? 0);
      signature += ` ${name}:${operand.by}${operand.starts ? '+' : ''}`;
    }
    slot += 16;
  }
  let key = signature;
  for (const rule of kernel.rules) {
    if (!ruleNumbers.has(rule.key)) ruleNumbers.set(rule.key, ruleNumbers.size);
    key += ` ${ruleNumbers.get(rule.key)}`;
  }
  let run = heap.kernels.get(key);
  if (!run) heap.kernels.set(key, (run = instantiate(heap, kernel, signature)));
  return () => run(frame);
}
