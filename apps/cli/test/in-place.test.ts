// Raw and NumPy files, which each thread reads for itself.
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openDataset } from '@tswarp/datasets/node';
import { euclidean } from '@tswarp/measures';
import { profile, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { workspace } from './support.ts';

const { folder, save } = workspace();
const random = seeded(4);
const LENGTH = 70_001;
const columns = [0, 1, 2].map(() => random.noise(LENGTH).map((v) => Math.round(15 * v + 60) & 127));
const interleaved = Array.from({ length: 3 * LENGTH }, (_, i) => columns[i % 3][(i / 3) | 0]);
const bytesOf = (values) => Buffer.from(values.buffer);

function npy(descr, shape, data, fortran = 'False') {
  const header = `{'descr': '${descr}', 'fortran_order': ${fortran}, 'shape': (${shape}), }\n`;
  const prefix = `\x93NUMPY\x01\x00${String.fromCharCode(header.length, 0)}`;
  return Buffer.concat([Buffer.from(prefix + header, 'latin1'), data]);
}

async function open(name, content, options) {
  save(name, content);
  return openDataset(join(folder, name), options);
}

/** It is the samples themselves. */
const copyOf = async (stream) =>
  (await profile(stream, [0], { measure: euclidean, normalize: 'none', threads: 1 })).distances;
const firstFault = (found, expected) =>
  expected.findIndex((v, i) => !(Math.abs(found[i] - v) < 1e-6));

const arrays = { f4: Float32Array, f8: Float64Array, i1: Int8Array, u1: Uint8Array };
Object.assign(arrays, { i2: Int16Array, u2: Uint16Array, i4: Int32Array, u4: Uint32Array });
const [rows, flat] = [`${LENGTH}, 3`, columns.flatMap((column) => [...column])];

test.each([
  ['a.f32', 1, bytesOf(Float32Array.from(columns[0]))],
  ['a.f64', 1, bytesOf(Float64Array.from(columns[0]))],
  ...Object.entries(arrays).map(([type, Numbers]) => [
    `${type}.npy`,
    3,
    npy(`<${type}`, rows, bytesOf(Numbers.from(interleaved))),
  ]),
  ['fortran.npy', 3, npy('<f4', rows, bytesOf(Float32Array.from(flat)), 'True')],
  ['big.npy', 3, npy('>i2', rows, bytesOf(Int16Array.from(interleaved)).swap16())],
  ['wide.npy', 3, npy('<i8', rows, bytesOf(BigInt64Array.from(interleaved, BigInt)))],
  ['a.f32.gz', 1, gzipSync(bytesOf(Float32Array.from(columns[0])))],
])('%s gives its samples', async (name, width, content) => {
  const file = await open(name, content);
  expect(firstFault(await copyOf(file.channels[width - 1]), columns[width - 1])).toBe(-1);
  file.close();
});

test('what changes the samples is not passed by', async () => {
  const content = bytesOf(Float32Array.of(1, 2, 7, 3));
  const file = await open('small.f32', content, { missing: 7 });
  expect([...(await copyOf(file.channels[0]))].map(Math.round)).toEqual([1, 2, NaN, 3]);
  file.close();
  const plain = await open('small.f32', content);
  const { channels } = plain;
  const read = async (start, end) => (await channels[0].read(start, end)).map((v) => 2 * v);
  expect([...(await copyOf({ ...channels[0], read }))].map(Math.round)).toEqual([2, 4, 14, 6]);
  plain.close();
});

const walk = Float32Array.from(random.walk(2_000_000));
const query = random.walk(64);
const { matches } = await search(walk, query, { top: 5, threads: 1 });
/** Processor kernels in a device's clothes. */
const device = {
  name: 'device',
  open: (wanted) => wasm.open(wanted),
  retain: async () => () => {},
};
const crews = [
  ['threads', { threads: 5 }],
  ['a device', { backend: device, threads: 2 }],
  ['a device without threads', { backend: device, threads: 1 }],
];

test.each(crews)('a file gives the matches of an array on %s', async (_, options) => {
  const file = await open('walk.f32', bytesOf(walk));
  expect((await search(file.channels[0], query, { ...options, top: 5 })).matches).toEqual(matches);
  file.close();
});

test.each(crews)(
  'a file that shrinks or is closed meanwhile is an error on %s',
  async (_, options) => {
    for (const [harm, message] of [
      [() => truncateSync(join(folder, 'walk.f32'), 1000), 'walk.f32: it shrank while it was read'],
      [(file) => file.close(), 'walk.f32: it has been closed'],
    ]) {
      const file = await open('walk.f32', bytesOf(walk));
      const onProgress = () => harm(file);
      await expect(search(file.channels[0], query, { ...options, onProgress })).rejects.toThrow(
        message,
      );
      file.close();
    }
  },
);
