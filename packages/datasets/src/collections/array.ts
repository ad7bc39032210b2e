import { type Bytes, refusal } from '../bytes.js';
import { readNpyHeader } from '../formats/npy.js';
import { packedChannel } from '../formats/packed.js';
import { checkRoom, type CollectionOptions, type Gathered } from './collection.js';
import { splitLabels } from './labels.js';

/** A .npy file: one series, one series a row, or series by time by channel. */
export async function readArray(bytes: Bytes, options: CollectionOptions): Promise<Gathered> {
  const { shape, isFortran, ...packing } = await readNpyHeader(bytes);
  if (shape.length > 3) {
    throw refusal(bytes, `its shape is (${shape.join(', ')}); a collection has at most three axes`);
  }
  const isOne = shape.length < 2 || (shape.length === 2 && shape[1] === 1);
  const [count, length = 1, width = 1] = isOne ? [1, shape[0]] : shape;
  const total = count * length * width;
  checkRoom(bytes, count * width, total);
  const stored = packedChannel(bytes, { ...packing, stride: 1, length: total });
  const numbers = await stored.read(0, total);
  const [perSeries, perSample, perChannel] = isFortran
    ? [1, count, count * length]
    : [length * width, width, 1];
  const channelAt = (first: number) =>
    perSample === 1
      ? numbers.subarray(first, first + length)
      : new Float64Array(length).map((_, i) => numbers[first + i * perSample]);
  const series = Array.from({ length: count }, (_, index) =>
    Array.from({ length: width }, (_, c) => channelAt(index * perSeries + c * perChannel)),
  );
  if (width > 1) return { series };
  return splitLabels(bytes, { values: series.map(([row]) => row), isArray: true }, options);
}
