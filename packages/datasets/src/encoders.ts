import Papa from 'papaparse';
import { bytesOf, extensionOf, refusal } from './bytes.js';
import { npyHeader } from './formats/npy.js';

/** The length of a series, or the rows and columns of a matrix whose values come row by row. */
export type Shape = readonly [length: number] | readonly [rows: number, columns: number];

/** Turns values into the bytes of a file, a block at a time. */
export interface Encoder {
  readonly header: Uint8Array;
  /** Set if every value takes the same room, so that blocks can be written in any order. */
  readonly bytesPerValue?: number;
  /** The bytes of the values from index `start` on. */
  encode(start: number, values: Float64Array): Uint8Array;
}

/** Each number in the fewest digits that read back as the same float64. */
export function textEncoder([, columns = 1]: Shape, separator = ' '): Encoder {
  const utf8 = new TextEncoder();
  return {
    header: new Uint8Array(),
    encode(start, values) {
      let text = '';
      for (let i = 0; i < values.length; i++) {
        text += values[i] + ((start + i + 1) % columns === 0 ? '\n' : separator);
      }
      return utf8.encode(text);
    },
  };
}

const float64Encoder = (header: Uint8Array): Encoder => ({
  header,
  bytesPerValue: 8,
  encode: (_, values) => bytesOf(values),
});

const float32Encoder = (name: string): Encoder => ({
  header: new Uint8Array(),
  bytesPerValue: 4,
  encode(_, values) {
    const narrow = new Float32Array(values);
    for (let i = 0; i < values.length; i++) {
      if (Number.isFinite(narrow[i]) || !Number.isFinite(values[i])) continue;
      throw refusal({ name }, `${values[i]} is too large for float32; write .f64 or .npy`);
    }
    return bytesOf(narrow);
  },
});

const ENCODERS: Record<string, (shape: Shape, name: string) => Encoder> = {
  '.npy': (shape) => float64Encoder(npyHeader(shape)),
  '.f64': () => float64Encoder(new Uint8Array()),
  '.f32': (_, name) => float32Encoder(name),
  '.csv': (shape) => textEncoder(shape, ','),
  '.tsv': (shape) => textEncoder(shape, '\t'),
  '.txt': (shape) => textEncoder(shape),
};

/** The encoder that a file's extension calls for. */
export function encoderFor(name: string, shape: Shape): Encoder {
  const create = ENCODERS[extensionOf(name)];
  if (create) return create(shape, name);
  throw refusal({ name }, `an output's name must end in ${Object.keys(ENCODERS).join(', ')}`);
}

/** What a spreadsheet would run. A signed number is left alone. */
const FORMULA = /^(?![+-][\d.,]+(?:e[+-]?\d+)?$)[=+\-@\t\r]/i;

/** A table of results, in which text stays text when a spreadsheet opens it. */
export function formatCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `${Papa.unparse([...rows], { newline: '\n', escapeFormulae: FORMULA })}\n`;
}
