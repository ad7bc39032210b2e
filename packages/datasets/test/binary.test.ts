import { readFileSync } from 'node:fs';
import { openDataset } from '@tswarp/datasets/node';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { hasSharedData, sharedData } from '../../../test/support/requirements.ts';
import { all, open } from './support.ts';

function npy(descr, shape, data, { fortran = 'False', version = 1 } = {}) {
  const text = `{'descr': ${descr}, 'fortran_order': ${fortran}, 'shape': (${shape}), }\n`;
  const size = Buffer.alloc(version === 1 ? 2 : 4);
  size.writeUInt16LE(text.length);
  const magic = Buffer.from(`\x93NUMPY${String.fromCharCode(version)}\0`, 'latin1');
  return Buffer.concat([magic, size, Buffer.from(text), Buffer.from(data.buffer)]);
}

const channelsOf = async (...file) => Promise.all((await open(...file)).channels.map(all));

describe('.npy', () => {
  test.each([
    ['b1', Uint8Array.of(1, 0), [1, 0]],
    ['i1', Int8Array.of(-128, 5)],
    ['u1', Uint8Array.of(255, 5)],
    ['i2', Int16Array.of(-300, 5)],
    ['u2', Uint16Array.of(65_000, 5)],
    ['i4', Int32Array.of(-70_000, 5)],
    ['u4', Uint32Array.of(4e9, 5)],
    ['i8', BigInt64Array.of(-(2n ** 40n), 5n)],
    ['u8', BigUint64Array.of(2n ** 63n, 5n)],
    ['f2', Uint16Array.of(0xc100, 0x0001, 0x7c00, 0x7e00), [-2.5, 2 ** -24, Infinity, NaN]],
    ['f4', Float32Array.of(0.1, NaN)],
    ['f8', Float64Array.of(0.1, -1e300)],
  ])('reads %s in both byte orders', async (type, data, expected = Array.from(data, Number)) => {
    const [bytes, size] = [new Uint8Array(data.buffer), data.BYTES_PER_ELEMENT];
    const swapped = bytes.map((_, i) => bytes[i - (i % size) + size - 1 - (i % size)]);
    const shape = `${data.length},`;
    expect(await channelsOf('a.npy', npy(`'<${type}'`, shape, data))).toEqual([expected]);
    expect(await channelsOf('a.npy', npy(`'>${type}'`, shape, swapped))).toEqual([expected]);
  });

  const six = Int8Array.of(1, 2, 3, 4, 5, 6);

  test.each([
    ['3, 2', {}, '1,3,5 2,4,6'],
    ['3, 2', { fortran: 'True' }, '1,2,3 4,5,6'],
    ['1, 6', { version: 2 }, '1,2,3,4,5,6'],
    ['6L, 1L, 1L', { version: 3 }, '1,2,3,4,5,6'],
  ])('reads the shape (%s) %j, under any name', async (shape, options, expected) => {
    expect((await channelsOf('piped', npy("'|i1'", shape, six, options))).join(' ')).toBe(expected);
  });

  test.each([
    [npy("'|i1'", '7,', six), /cut short/],
    [npy("'|i1'", '99999999999999,', six), /cut short/],
    [npy("'|i1'", '5,', six), /more than one array/],
    [npy("'|i1'", '6,', six).subarray(0, 30), /header is cut short/],
    [npy("'|i1'", '2, 2, 2', new Int8Array(8)), /collection/],
    [npy("'<c8'", '1,', new Int8Array(8)), /"<c8" is not an integer or a float/],
    [npy("[('a', '|i1')]", '6,', six), /structured/],
    ['1\n2\n3\n', /does not begin as a NumPy file/],
  ])('refuses case %#', (bytes, message) => expect(open('a.npy', bytes)).rejects.toThrow(message));
});

describe('raw samples', () => {
  test('are little-endian', async () => {
    expect(await channelsOf('a.F32', [0, 0, 0xc0, 0x3f])).toEqual([[1.5]]);
    expect(await channelsOf('a.f64', [0, 0, 0, 0, 0, 0, 0xf8, 0xbf])).toEqual([[-1.5]]);
  });

  test('are refused if cut, or if they are text', async () => {
    await expect(open('a.f64', new Uint8Array(12))).rejects.toThrow(/whole number of 8-byte/);
    await expect(open('a.f32', '1.5\n'.repeat(8))).rejects.toThrow(/holds text/);
  });
});

describe('WFDB', () => {
  // Written bit by bit, lowest first.
  const bits = (value, count) => Array.from({ length: count }, (_, i) => (value >> i) & 1);
  const LAYOUTS = {
    16: [16, 1, ([a]) => bits(a, 16)],
    24: [24, 1, ([a]) => bits(a, 24)],
    32: [32, 1, ([a]) => bits(a, 32)],
    61: [16, 1, ([a]) => [...bits(a >> 8, 8), ...bits(a, 8)]],
    80: [8, 1, ([a]) => bits(a + 128, 8)],
    160: [16, 1, ([a]) => bits(a + 32_768, 16)],
    212: [12, 2, ([a, b]) => [...bits(a, 12), ...bits(b >> 8, 4), ...bits(b, 8)]],
    310: [
      10,
      3,
      ([a, b, c]) => [0, ...bits(a, 10), ...bits(c, 5), 0, ...bits(b, 10), ...bits(c >> 5, 5)],
    ],
    311: [10, 3, ([a, b, c]) => [...bits(a, 10), ...bits(b, 10), ...bits(c, 10), 0, 0]],
  };
  const groups = (items, size) =>
    Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
  const record = (header, data) => ['r.hea', header, {}, { 'r.dat': Uint8Array.from(data) }];

  test.each(Object.entries(LAYOUTS))(
    'reads format %s from any start',
    async (format, [width, group, lay]) => {
      const [random, invalid] = [seeded(width), -(2 ** (width - 1))];
      const digital = Array.from({ length: 30 }, () => random.integer(invalid + 1, -invalid - 1));
      digital[7] = invalid;
      const data = groups(groups(digital, group).flatMap(lay), 8).map((byte) =>
        byte.reduce((sum, bit, i) => sum + (bit << i), 0),
      );
      const lines = Array.from(
        { length: 5 },
        (_, i) => `r.dat ${format} 4(3)/mV 0 9 0 0 0 lead ${i}`,
      );
      const { channels } = await open(
        ...record(`# note\r\nr 5 100 6\r\n${lines.join('\r\n')}`, data),
      );
      for (const [i, channel] of channels.entries()) {
        const expected = digital
          .filter((_, k) => k % 5 === i)
          .map((v) => (v === invalid ? NaN : (v - 3) / 4));
        expect(channel).toMatchObject({ name: `lead ${i}`, rate: 100, length: 6 });
        for (let start = 0; start < 6; start++) {
          expect(Array.from(await channel.read(start, 6))).toEqual(expected.slice(start));
        }
      }
    },
  );

  test('sums the differences of format 8', async () => {
    const { channels } = await open(
      ...record('r 1\nr.dat 8 1 8 0 10', new Uint8Array(200_000).fill(255)),
    );
    expect(Array.from(await channels[0].read(150_000, 150_002))).toEqual([-149_991, -149_992]);
    expect(Array.from(await channels[0].read(0, 2))).toEqual([9, 8]);
  });

  test('follows samples a frame, skew, offset and the defaults', async () => {
    const header = 'r 2\nr.dat 80x2+1 1\nr.dat 80:1+1 0 8 2';
    const file = record(
      header,
      [0, 1, 2, 102, 3, 4, 52].map((value) => value + 128),
    );
    expect(await channelsOf(...file)).toEqual([
      [1, 2, 3, 4],
      [0.25, NaN],
    ]);
    expect((await open(...file)).channels.map(({ rate }) => rate)).toEqual([500, 250]);
  });

  test.each([
    ['r 1 100 9\nr.dat 16', /r.dat: it is cut short/],
    ['r 2\nr.dat 16', /line 1: it announces 2 signals and describes 1/],
    ['r 1\nr.dat 516', /line 2: signal format 516/],
    ['r 1\n../r.dat 16', /must lie beside the header/],
    ['r 1\nother.dat 16', /needs the file other.dat/],
    ['r/2 1\na 5\nb 5', /several segments/],
  ])('refuses %j', (header, message) =>
    expect(open(...record(header, [0, 0]))).rejects.toThrow(message),
  );
});

describe.runIf(hasSharedData())('real files', () => {
  test.each([
    ['streams/mitdb/119', 200, 1024],
    ['formats/wfdb/test01_00s', 100, 0],
  ])('%s matches the checksums in its header', async (record, gain, baseline) => {
    const file = await openDataset(sharedData + record);
    const lines = readFileSync(`${sharedData}${record}.hea`, 'utf8').split('\n').slice(1);
    for (const [i, channel] of file.channels.entries()) {
      const sum = (await all(channel)).reduce(
        (total, v) => total + Math.round(v * gain + baseline),
        0,
      );
      expect((sum << 16) >> 16).toBe(Number(lines[i].split(' ')[6]));
    }
    file.close();
  });

  test.each([
    ['formats/csv/AirQualityUCI.csv', 13, 1000, 2.6, '10/03/2004 18.00.00'],
    ['formats/csv/data_yei.txt', 9, 499, -0, '90198'],
    ['formats/csv/yahoo_AAPL.csv', 6, 6, 675.57, '2012-09-05'],
    ['formats/made/ecg_2ch_float64_fortran.npy', 2, 3600, -0.145],
    ['formats/ucr-suite/Query.txt', 1, 128, 0],
    ['motion/euroc/V102_groundtruth.csv', 16, 2000, 0.515356, '1403715524907143168'],
    ['motion/tum/freiburg1_xyz-rgbdslam.txt', 7, 788, 1.344379, '1305031102.160407'],
    ['motion/xsens/data_xsens.txt', 13, 953, 4.37424],
    ['motion/xsens/dot/LFemur_20210820_202113_831.csv', 8, 195, 0.41183, '3343444552'],
    ['streams/gun-video/ann_gun_CentroidA.txt', 2, 11_251, 196.37467],
    ['streams/power/PJME_hourly.csv', 1, 10_000, 30_393, '01-01-2002 01:00'],
  ])('%s', async (path, width, length, first, time?) => {
    const file = await openDataset(sharedData + path);
    const samples = await all(file.channels[0]);
    const found = [file.channels.length, samples.length, samples[0], await file.times?.at(0)];
    file.close();
    expect(found).toEqual([width, length, first, time]);
  });
});
