import type { Precision } from '@tswarp/core';

/** How numbers of one precision fill a 128-bit vector. */
export interface Lanes {
  readonly precision: Precision;
  readonly type: 'f32x4' | 'f64x2';
  readonly bytes: 4 | 8;
  readonly bits: 32 | 64;
  /** 0, 1, … one for each lane. */
  readonly each: readonly number[];
  readonly Array: Float32ArrayConstructor | Float64ArrayConstructor;
}

export const LANES: Record<Precision, Lanes> = {
  float32: {
    precision: 'float32',
    type: 'f32x4',
    bytes: 4,
    bits: 32,
    each: [0, 1, 2, 3],
    Array: Float32Array,
  },
  float64: {
    precision: 'float64',
    type: 'f64x2',
    bytes: 8,
    bits: 64,
    each: [0, 1],
    Array: Float64Array,
  },
};
