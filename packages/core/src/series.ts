import { describe, InputError } from './errors.js';

/** An array of numbers or any typed array. */
export type Series = ArrayLike<number> | ArrayLike<bigint>;

/** A series that is read a range at a time, so that it need not fit in memory. */
export interface Recording {
  readonly length: number;
  /** The samples of `[start, end)`. The caller does not change them. */
  read(start: number, end: number): Float64Array | Promise<Float64Array>;
}

export function checkIsSeries(series: Series, name: string): void {
  const isTyped = ArrayBuffer.isView(series) && !(series instanceof DataView);
  if (!isTyped && !Array.isArray(series)) {
    throw new InputError(`${name} must be an array or a typed array, not ${describe(series)}`);
  }
  if (series.length === 0) throw new InputError(`${name} is empty`);
}

/** Copies `into.length` samples from `start` on. `null` and `undefined` become gaps. */
function copySamples(series: Series, start: number, into: Float64Array, name: string): void {
  if (ArrayBuffer.isView(series) && typeof series[0] === 'number') {
    const whole = series as Float64Array;
    into.set(into.length === whole.length ? whole : whole.subarray(start, start + into.length));
    return;
  }
  for (let i = 0; i < into.length; i++) {
    const value: unknown = series[start + i];
    if (typeof value === 'number') into[i] = value;
    else if (typeof value === 'bigint') into[i] = Number(value);
    else if (value === null || value === undefined) into[i] = NaN;
    else throw new InputError(`${name} holds ${describe(value)} at index ${start + i}`);
  }
}

/** Reads a series in memory as a recording. A Float64Array is never copied. */
export function toRecording(series: Series | Recording, name: string): Recording {
  if (typeof (series as Recording | undefined)?.read === 'function') {
    if (series.length === 0) throw new InputError(`${name} is empty`);
    return series as Recording;
  }
  checkIsSeries(series as Series, name);
  return {
    length: series.length,
    read: (start, end) => sliceSamples(series as Series, start, end, name),
  };
}

function sliceSamples(series: Series, start: number, end: number, name: string): Float64Array {
  if (series instanceof Float64Array) {
    return end - start === series.length ? series : series.subarray(start, end);
  }
  const samples = new Float64Array(end - start);
  copySamples(series, start, samples, name);
  return samples;
}

/** The series as float64, gaps included. It may be the caller's own array: do not change it. */
export function toSamples(series: Series, name: string): Float64Array {
  checkIsSeries(series, name);
  return sliceSamples(series, 0, series.length, name);
}

/** Copies a query or a whole series, in which a gap is an error. */
export function copyGapless(series: Series, into: Float64Array, name: string): Float64Array {
  copySamples(series, 0, into, name);
  for (let i = 0; i < into.length; i++) {
    if (Number.isFinite(into[i])) continue;
    throw new InputError(`${name} has a gap (${String(series[i])}) at index ${i}`);
  }
  return into;
}

export function toGaplessSamples(series: Series, name: string): Float64Array {
  checkIsSeries(series, name);
  return copyGapless(series, new Float64Array(series.length), name);
}
