// A picture as JSON that is safe inside a script element, each array of samples written once.
import { InputError } from '@tswarp/core';
import type { Picture } from './picture.js';

/** As text, more would near the longest string that JavaScript allows. */
const MOST_BYTES = 2 ** 28;

const toBase64 = ({ buffer, byteOffset, byteLength }: Float64Array) =>
  new Uint8Array(buffer, byteOffset, byteLength).toBase64();

/** The first line is the JSON; each later line is an array. */
export function pack(picture: Picture): string {
  const lines = new Map<Float64Array, number>();
  const json = JSON.stringify(picture, (_, value: unknown) => {
    if (!(value instanceof Float64Array)) return value;
    if (!lines.has(value)) lines.set(value, lines.size);
    return { line: lines.get(value) };
  });
  if ([...lines.keys()].reduce((sum, { byteLength }) => sum + byteLength, 0) > MOST_BYTES) {
    throw new InputError('the series are too long for an HTML picture (256 MiB); choose SVG');
  }
  return [json.replaceAll('<', '\\u003c'), ...Array.from(lines.keys(), toBase64)].join('\n');
}

export function unpack(text: string): Picture {
  const [json, ...lines] = text.split('\n');
  const arrays = lines.map((line) => new Float64Array(Uint8Array.fromBase64(line).buffer));
  const revive = (_: string, value: { line?: number } | null) =>
    value?.line === undefined ? value : arrays[value.line];
  return JSON.parse(json, revive) as Picture;
}
