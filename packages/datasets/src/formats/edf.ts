// The European Data Format (Kemp et al. 1992), EDF+, and BioSemi's 24-bit BDF.
import { describe } from '@tswarp/core';
import { asciiOf, type Bytes, readHead, refusal, viewOf } from '../bytes.js';
import { createChannel, type Fill } from '../channel.js';
import { type Column, valuesColumn } from '../dataset.js';
import { getterOf } from './packed.js';

const BLOCK = 256;
const ANNOTATIONS = /^[EB]DF Annotations$/;

function numberIn(bytes: Bytes, field: string, what: string, isValid = Number.isFinite): number {
  const value = field === '' ? NaN : Number(field.replace(',', '.'));
  if (isValid(value)) return value;
  throw refusal(bytes, `its header is damaged: ${what} is ${describe(field)}`);
}

const isFrom = (least: number) => (value: unknown) =>
  Number.isInteger(value) && (value as number) >= least;

const fieldOf = (header: Uint8Array, start: number, size: number) =>
  asciiOf(header.subarray(start, start + size))
    .replaceAll('\0', '')
    .trim();

/** Each field stands for all signals in turn. */
async function readSignals(bytes: Bytes, count: number, sampleSize: number) {
  const header = await bytes.read(BLOCK, BLOCK * (count + 1));
  let recordSize = 0;
  const signals = Array.from({ length: count }, (_, index) => {
    const field = (start: number, size = 8) => fieldOf(header, start * count + index * size, size);
    const perRecord = numberIn(bytes, field(216), `signal ${index}'s count of samples`, isFrom(1));
    const before = recordSize;
    recordSize += perRecord * sampleSize;
    return {
      name: field(0, 16),
      ranges: [104, 112, 120, 128].map((at) => field(at)),
      perRecord,
      before,
    };
  });
  return { signals, recordSize };
}

export async function read(bytes: Bytes) {
  const head = await readHead(bytes, BLOCK);
  const isBdf = asciiOf(head).startsWith('\xffBIOSEMI');
  if (head.length < BLOCK || (!isBdf && fieldOf(head, 0, 8) !== '0')) {
    throw refusal(bytes, 'it does not begin as an EDF file does');
  }
  const count = numberIn(bytes, fieldOf(head, 252, 4), 'the count of signals', isFrom(1));
  const stated = numberIn(bytes, fieldOf(head, 236, 8), 'the count of records', isFrom(-1));
  const seconds = numberIn(bytes, fieldOf(head, 244, 8), "a record's duration");
  const [offset, size] = [BLOCK * (count + 1), isBdf ? 3 : 2];
  if (offset > bytes.size) throw refusal(bytes, 'its header is cut short');
  const { signals, recordSize } = await readSignals(bytes, count, size);
  const held = Math.floor((bytes.size - offset) / recordSize);
  if (held < stated) {
    throw refusal(
      bytes,
      `it is cut short: the header promises ${stated} records, and ${held} follow`,
    );
  }
  // A recorder that was never stopped leaves -1.
  const records = stated < 0 ? held : stated;
  if (records === 0) throw refusal(bytes, 'it holds no samples');

  if (/^[EB]DF\+D/.test(fieldOf(head, 192, 44))) {
    const clock = signals.find(({ name }) => ANNOTATIONS.test(name));
    const onset = async (record: number) => {
      const at = offset + record * recordSize + (clock?.before ?? 0);
      return parseFloat(asciiOf(await bytes.read(at, Math.min(bytes.size, at + 32))));
    };
    const pauses = (await onset(records - 1)) - (await onset(0)) - (records - 1) * seconds;
    if (!(Math.abs(pauses) < 1e-3)) {
      throw refusal(bytes, 'the recording has pauses (EDF+D); save it as a continuous one (EDF+C)');
    }
  }

  const get = getterOf(isBdf ? 'i3' : 'i2');
  const columns = signals.map(({ name, ranges, perRecord, before }): Column => {
    if (ANNOTATIONS.test(name)) return { name, role: 'text' };
    const [low, high, digitalLow, digitalHigh] = ranges.map((field) =>
      numberIn(bytes, field, `the range of ${describe(name)}`),
    );
    // Channels of markers often state no range.
    const gain = digitalHigh === digitalLow ? 1 : (high - low) / (digitalHigh - digitalLow);
    const placeOf = (index: number) =>
      offset + Math.floor(index / perRecord) * recordSize + before + (index % perRecord) * size;
    const fill: Fill = async (start, into) => {
      const from = placeOf(start);
      const view = viewOf(await bytes.read(from, placeOf(start + into.length - 1) + size));
      for (let i = 0; i < into.length; i++) {
        into[i] = low + (get(view, placeOf(start + i) - from, true) - digitalLow) * gain;
      }
    };
    const facts = {
      name,
      length: records * perRecord,
      rate: seconds > 0 ? perRecord / seconds : undefined,
    };
    return valuesColumn(createChannel(facts, fill, recordSize / size / perRecord));
  });
  return { columns };
}
