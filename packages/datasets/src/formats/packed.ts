import { type Bytes, bytesOf, viewOf } from '../bytes.js';
import { createChannel } from '../channel.js';
import type { Channel } from '../dataset.js';

type Getter = (view: DataView, at: number, isLittle: boolean) => number;

/** By NumPy's codes: a kind, then a size in bytes. */
const GETTERS = {
  b1: (view, at) => view.getUint8(at),
  i1: (view, at) => view.getInt8(at),
  u1: (view, at) => view.getUint8(at),
  i2: (view, at, isLittle) => view.getInt16(at, isLittle),
  u2: (view, at, isLittle) => view.getUint16(at, isLittle),
  i3: (view, at, isLittle) =>
    (view.getInt8(isLittle ? at + 2 : at) << 16) | view.getUint16(isLittle ? at : at + 1, isLittle),
  i4: (view, at, isLittle) => view.getInt32(at, isLittle),
  u4: (view, at, isLittle) => view.getUint32(at, isLittle),
  i8: (view, at, isLittle) => Number(view.getBigInt64(at, isLittle)),
  u8: (view, at, isLittle) => Number(view.getBigUint64(at, isLittle)),
  f2: (view, at, isLittle) => view.getFloat16(at, isLittle),
  f4: (view, at, isLittle) => view.getFloat32(at, isLittle),
  f8: (view, at, isLittle) => view.getFloat64(at, isLittle),
} satisfies Record<string, Getter>;

export type NumberType = keyof typeof GETTERS;

export const isNumberType = (code: string): code is NumberType => Object.hasOwn(GETTERS, code);

export const getterOf = (type: NumberType): Getter => GETTERS[type];

export const sizeOf = (type: NumberType) => Number(type[1]);

export interface Packing {
  readonly type: NumberType;
  readonly isLittle: boolean;
  /** Of the first sample, in bytes. */
  readonly offset: number;
  /** From one sample to the next, in numbers. */
  readonly stride: number;
  readonly length: number;
}

/** A channel of evenly spaced binary numbers. */
export function packedChannel(bytes: Bytes, packing: Packing): Channel {
  const { type, isLittle, offset, stride, length } = packing;
  const [size, get] = [sizeOf(type), getterOf(type)];
  const [step, isPlain] = [stride * size, isLittle && stride === 1];
  const fill = async (start: number, into: Float64Array) => {
    const from = offset + start * step;
    const raw = await bytes.read(from, from + (into.length - 1) * step + size);
    if (isPlain && type === 'f8') return bytesOf(into).set(raw);
    if (isPlain && type === 'f4' && raw.byteOffset % 4 === 0) {
      return into.set(new Float32Array(raw.buffer, raw.byteOffset, into.length));
    }
    const view = viewOf(raw);
    for (let i = 0; i < into.length; i++) into[i] = get(view, i * step, isLittle);
  };
  return createChannel({ name: '', length }, fill, stride);
}
