// What all kernels share: their bindings, their parameters and their entry point.
import { clamp } from './sizes.js';

/** WGSL promises nothing about infinities, so this stands in for them. */
export const INFINITY = 1e30;
export const LARGEST_FLOAT = 3.4e38;

export const finite = (value: number): number => clamp(value, -INFINITY, INFINITY);

/** One run of a kernel, on any number of workgroups. */
export interface Launch {
  /** With the names of the parameters, this decides the kernel's text. */
  variant: string;
  /** The body of `main`, which knows `group`, `thread`, `task`, `arena` and `scratch`. */
  print(): { declarations?: string; body: string };
  /** The fields of `task`. Whole numbers wrap round, so adding a negative one subtracts. */
  integers: Record<string, number>;
  floats?: Record<string, number>;
  scratch?: { type: string; bytes: number };
  groups: number;
  /** In each workgroup. */
  threads: number;
  /** The most that one thread does, counted in additions. */
  effort: number;
}

/** What a read or write of memory adds to `effort`. */
export const ACCESS_EFFORT = 16;

export const kernelKey = ({ variant, integers, floats = {}, threads }: Launch): string =>
  [variant, threads, Object.keys(integers), Object.keys(floats)].join('|');

/** The value of `task` for a dispatch that starts at this workgroup of the launch. */
export function packParameters({ integers, floats = {} }: Launch, firstGroup: number): Uint32Array {
  const floatBits = new Uint32Array(Float32Array.from(Object.values(floats)).buffer);
  return Uint32Array.of(firstGroup, ...Object.values(integers), ...floatBits);
}

/** One piece of text for each item. */
export const lines = <Item>(items: readonly Item[], print: (item: Item, i: number) => string) =>
  items.map(print).join('\n');

export const when = (condition: boolean, code: string): string => (condition ? code : '');

function indent(code: string): string {
  let depth = 0;
  const filled = code.split('\n').flatMap((line) => line.trim() || []);
  return lines(filled, (line) => {
    if (line.startsWith('}')) depth--;
    return '  '.repeat(line.endsWith('{') ? depth++ : depth) + line;
  });
}

export function printKernel(launch: Launch): string {
  const { declarations = '', body } = launch.print();
  return indent(`
    struct Task {
      firstGroup: u32,
      ${lines(Object.keys(launch.integers), (name) => `${name}: u32,`)}
      ${lines(Object.keys(launch.floats ?? {}), (name) => `${name}: f32,`)}
    }
    @group(0) @binding(0) var<uniform> task: Task;
    @group(0) @binding(1) var<storage, read_write> arena: array<u32>;
    @group(0) @binding(2) var<storage, read_write> scratch: array<${launch.scratch?.type ?? 'u32'}>;
    const INFINITY = ${INFINITY}f;
    const THREADS = ${launch.threads}u;
    fn load(index: u32) -> f32 { return bitcast<f32>(arena[index]); }
    fn store(index: u32, value: f32) { arena[index] = bitcast<u32>(value); }
    ${declarations}
    @compute @workgroup_size(THREADS)
    fn main(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
      let group = task.firstGroup + id.x;
      ${body}
    }`);
}
