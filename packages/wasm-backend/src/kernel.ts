import type { Access, Operand, Operands, Rule } from '@tswarp/core';
import { assemble } from './assemble.js';
import type { Heap, KernelTree } from './heap.js';
import { type Frame, Printer } from './printer.js';
import { supportsRelaxedSimd } from './support.js';
import { type Code, lines } from './text.js';

/** Its name, rules, precision and kinds of operand are all that the printed code depends on. */
export interface Kernel extends Omit<Frame, 'operands'> {
  readonly name: string;
  readonly rules: readonly Rule[];
  /** The frame holds those of these that the rules read. */
  readonly inputs?: Operands;
  /** It holds these as `out_…`. */
  readonly into?: Readonly<Record<string, Access>>;
  /** What the kernel reads itself. */
  readonly operands?: Operands;
  /** The module's functions; `run` is the entry. */
  print(printer: Printer): Code;
}

/**
 * Assembled kernels by key, as bytes or in base64. Printing and assembling them is half of a first
 * search's time, so a build step may save these and put them back.
 */
export const assembledKernels = new Map<string, Uint8Array<ArrayBuffer> | string>();
const modules = new Map<string, WebAssembly.Module>();

const kindOf = (operand: Operand) =>
  typeof operand === 'number' ? 'number' : operand.starts ? `${operand.by}+` : operand.by;

/** The operands of a kernel's frame in their order: inputs that the rules read, targets, the rest. */
function eachOperand(
  kernel: Kernel,
  take: (name: string, operand: Operand, prefix: string) => void,
) {
  const { rules, inputs = {}, into, operands } = kernel;
  rules.forEach((rule, index) => {
    for (const name of rule.inputs) {
      const isNew = index === 0 || !rules.slice(0, index).some((r) => r.inputs.includes(name));
      if (isNew && Object.hasOwn(inputs, name)) take(name, inputs[name], '');
    }
  });
  for (const name in into) take(name, into[name], 'out_');
  for (const name in operands) take(name, operands[name], '');
}

function instantiate(heap: Heap, kernel: Kernel): NonNullable<KernelTree['run']> {
  const { name, rules } = kernel;
  const operands: Record<string, Operand> = {};
  eachOperand(kernel, (own, operand, prefix) => (operands[prefix + own] = operand));
  const signature = Object.entries(operands).map(([x, operand]) => `${x}:${kindOf(operand)}`);
  const key = [
    heap.lanes.type,
    supportsRelaxedSimd(),
    name,
    signature,
    ...rules.map((rule) => rule.key),
  ].join('\n');
  if (!modules.has(key)) {
    const printer = new Printer(heap.lanes, { ...kernel, operands });
    const code = assembledKernels.get(key) ?? assemble(lines(kernel.print(printer)));
    assembledKernels.set(key, code);
    modules.set(
      key,
      new WebAssembly.Module(typeof code === 'string' ? Uint8Array.fromBase64(code) : code),
    );
  }
  const imports = { heap: { memory: heap.memory } };
  return new WebAssembly.Instance(modules.get(key)!, imports).exports.run as () => void;
}

function branch(tree: KernelTree, key: string): KernelTree {
  let next = tree.branches.get(key);
  if (!next) tree.branches.set(key, (next = { branches: new Map() }));
  return next;
}

/**
 * Writes the kernel's frame to the heap, and returns the call that runs it. A search binds thousands
 * of small tasks, so this finds the kernel without building any text or object.
 */
export function bind(heap: Heap, kernel: Kernel): (argument?: number) => void {
  const { jobs, integers, rules } = kernel;
  const { bytes } = heap.lanes;
  let tree = branch(heap.kernels, kernel.name);
  for (const rule of rules) tree = branch(tree, rule.key);
  const values: Operand[] = [];
  eachOperand(kernel, (name, operand) => {
    values.push(operand);
    tree = branch(branch(tree, name), kindOf(operand));
  });

  const counts = Object.values(integers);
  const frame = heap.allocate(16 * (2 + counts.length + values.length));
  let slot = frame / 4;
  heap.integers[slot] = 4 * (jobs?.offset ?? 0);
  heap.integers[(slot += 4)] = jobs?.length ?? 0;
  for (const count of counts) heap.integers[(slot += 4)] = count;
  for (const value of values) {
    slot += 4;
    if (typeof value === 'number') {
      for (let byte = 0; byte < 16; byte += bytes) heap.floats[(4 * slot + byte) / bytes] = value;
    } else {
      heap.integers[slot] = (value.column.offset + value.shift) * bytes;
      heap.integers[slot + 1] = 4 * (value.starts?.offset ?? 0);
    }
  }
  const run = (tree.run ??= instantiate(heap, kernel));
  return (argument = 0) => run(frame, argument);
}
