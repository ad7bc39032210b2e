// The instructions that kernels use, as numbered in the WebAssembly core specification (3.0, 5.4).

/** Each run of names takes the codes from its number on; `-` skips one. */
function table(prefix: number[], runs: Record<number, string>): [string, number[]][] {
  return Object.entries(runs).flatMap(([first, names]) =>
    names
      .split(' ')
      .map((name, k): [string, number[]] => [name, [...prefix, ...unsigned(Number(first) + k)]]),
  );
}

/** LEB128. */
export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [128 | (value & 127), ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [128 | (value & 127), ...signed(value >> 7)];
}

const each = (type: string, names: string) => names.replace(/\w+/g, `${type}.$&`);
const COMPARISONS = 'eq ne lt gt le';
const ARITHMETIC = 'abs - - sqrt add sub mul div - - pmin pmax';

export const OPCODES = /* @__PURE__ */ (() =>
  new Map([
    ...table([], {
      0x02: 'block loop if else',
      0x0d: 'br_if - return call',
      0x1b: 'select - - - - local.get local.set',
      0x28: 'i32.load',
      0x36: 'i32.store',
      0x41: each('i32', 'const - - - eqz - - lt_s - - - le_s'),
      0x68: each('i32', 'ctz - add sub mul div_s - - - and - - - - shr_u'),
    }),
    ...table([0xfc], { 0x0b: 'memory.fill' }),
    ...table([0xfd], {
      0x00: each('v128', 'load - - - - - - - - load32_splat load64_splat store const'),
      0x0d: 'i8x16.shuffle - - - i32x4.splat',
      0x1b: 'i32x4.extract_lane',
      0x39: each('i32x4', 'lt_s - gt_s'),
      0x41: each('f32x4', COMPARISONS),
      0x47: each('f64x2', COMPARISONS),
      0x4e: each('v128', 'and andnot or xor bitselect any_true - - load32_lane load64_lane'),
      0x5a: `${each('v128', 'store32_lane store64_lane load32_zero load64_zero')} f32x4.demote_f64x2_zero`,
      0x6a: 'f32x4.nearest',
      0x85: 'i16x8.narrow_i32x4_s',
      0x94: 'f64x2.nearest',
      0xa3: each('i32x4', 'all_true bitmask - - - - - - shl - shr_u add - - sub'),
      0xc4: each('i64x2', 'bitmask - - - - - - shl - shr_u'),
      0xe0: each('f32x4', ARITHMETIC),
      0xec: each('f64x2', ARITHMETIC),
      0x10b: 'i32x4.relaxed_laneselect i64x2.relaxed_laneselect',
    }),
  ]))();
