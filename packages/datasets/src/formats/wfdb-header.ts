// header(5) of the WFDB Applications Guide.
import { describe } from '@tswarp/core';
import { type Bytes, refusal } from '../bytes.js';

export interface Signal {
  readonly line: number;
  readonly file: string;
  readonly format: string;
  readonly perFrame: number;
  /** The frames in the file that precede this signal's first sample. */
  readonly skew: number;
  readonly offset: number;
  readonly gain: number;
  readonly baseline: number;
  readonly initial: number;
  readonly name: string;
}

const LONGEST_HEADER = 1 << 20;
const DEFAULT_RATE = 250;
const DEFAULT_GAIN = 200;

const STORAGE = /^(\d+)(?:x(\d+))?(?::(\d+))?(?:\+(\d+))?$/;
const CALIBRATION = /^([\d.eE+-]+)(?:\(([+-]?\d+)\))?(?:\/.*)?$/;

function parseSignal(bytes: Bytes, line: number, fields: string[]): Signal {
  const [file, storage = '', calibration = '0', , zero = '0', initial = zero] = fields;
  const [, format, perFrame = 1, skew = 0, offset = 0] = STORAGE.exec(storage) ?? [];
  const [, gain, baseline = zero] = CALIBRATION.exec(calibration) ?? [];
  if (!format || ![gain, baseline, initial].map(Number).every(Number.isFinite)) {
    throw refusal(bytes, `${describe(fields.join(' '))} does not describe a signal`, line);
  }
  if (/[/\\]/.test(file)) {
    throw refusal(bytes, `the signal file ${describe(file)} must lie beside the header`, line);
  }
  return {
    line,
    file,
    format,
    perFrame: Number(perFrame) || 1,
    skew: Number(skew),
    offset: Number(offset),
    gain: Number(gain) || DEFAULT_GAIN,
    baseline: Number(baseline),
    initial: Number(initial),
    name: fields.slice(8).join(' '),
  };
}

/** `frames` is 0 if the header leaves the length to the signal files. */
export async function readWfdbHeader(bytes: Bytes) {
  if (bytes.size > LONGEST_HEADER) throw refusal(bytes, 'it is too large for a WFDB header');
  const [record, ...rest] = new TextDecoder()
    .decode(await bytes.read(0, bytes.size))
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ line: index + 1, fields: text.trim().split(/\s+/) }))
    .filter(({ fields }) => /^[^#]/.test(fields[0]));
  const [name = '', count = '', frequency = '0', frames = '0'] = record?.fields ?? [];
  const rate = Number(frequency.split('/')[0]);
  if (!/^\d+$/.test(count) || !/^\d+$/.test(frames) || !(rate >= 0)) {
    throw refusal(
      bytes,
      'expected a record name, a count of signals, a rate and a length',
      record?.line,
    );
  }
  if (name.includes('/')) {
    throw refusal(bytes, "the record has several segments; give one segment's header", record.line);
  }
  if (rest.length !== Number(count) || rest.length === 0) {
    throw refusal(bytes, `it announces ${count} signals and describes ${rest.length}`, record.line);
  }
  const signals = rest.map(({ line, fields }) => parseSignal(bytes, line, fields));
  return { rate: rate || DEFAULT_RATE, frames: Number(frames), signals };
}
