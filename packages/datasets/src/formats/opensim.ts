// OpenSim's .sto and .mot: settings, `endheader`, names, then rows. A cell may hold a whole vector.
import { type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { readRecords } from '../records/read-records.js';
import { lineBatches, sampleLines } from '../text/lines.js';

/** By `DataType`. Simbody writes a quaternion's scalar first. */
const AXES = new Map([
  ['double', ['']],
  ['quaternion', ['_w', '_x', '_y', '_z']],
  ['vec3', ['_x', '_y', '_z']],
]);

export async function read(bytes: Bytes, options: ReadOptions) {
  const sample = (await sampleLines(bytes)).map((line) => line.trim());
  const end = sample.findIndex((line) => /^endheader\b/i.test(line));
  const skip = sample.findIndex((line, index) => index > end && line) + 1;
  if (end < 0 || skip === 0) throw refusal(bytes, 'it has no line "endheader" with names below it');
  const settings = sample.slice(0, end).join('\n');
  const axes = AXES.get(/^DataType=(\w+)/im.exec(settings)?.[1].toLowerCase() ?? 'double');
  if (!axes) throw refusal(bytes, 'its DataType is not double, Vec3 or Quaternion');
  const [time, ...sensors] = sample[skip - 1].split(
    sample[skip - 1].includes('\t') ? /\s*\t\s*/ : / +/,
  );
  const names = [time, ...sensors.flatMap((sensor) => axes.map((axis) => sensor + axis))];
  async function* batches() {
    for await (const { lines, first } of lineBatches(bytes, options)) {
      const rows = lines.filter((text, i) => first + i > skip && text.trim());
      yield rows.map((text) => text.trim().split(/[\s,]+/));
    }
  }
  return readRecords(bytes, names, batches(), options);
}
