import { gzipSync } from 'node:zlib';
import { chooseChannels } from '@tswarp/datasets';
import { describe, expect, test } from 'vitest';
import { all, edf, fixture, npyOf, open, wav } from './support.ts';

const read = async (name, content, { columns, ...options } = {}) =>
  all(chooseChannels(await open(name, content, options), columns)[0]);

const LEVELS = [1.234, NaN, 1030.5, -2.25];

describe('what pandas and openpyxl wrote is read in time order, gaps in place', () => {
  test.each(['snappy.parquet', 'gzip.parquet', 'lz4.parquet', 'zstd.feather', 'levels.xlsx'])(
    '%s',
    async (name) => {
      const { channels, times } = await open(name, fixture(name));
      expect(await all(channels[0])).toEqual(LEVELS);
      expect([await times.at(1), times.rate()]).toEqual(['2024-01-02 00:00:00', 1 / 86_400]);
      expect(await read('standard input', gzipSync(fixture(name)))).toEqual(LEVELS);
    },
  );

  test('a sheet is chosen by name', async () => {
    expect(await read('a.xlsx', fixture('levels.xlsx'), { sheet: 'levels' })).toEqual(LEVELS);
    await expect(read('a.xlsx', fixture('levels.xlsx'), { sheet: 'x' })).rejects.toThrow(
      /--sheet: "Levels"/,
    );
  });
});

describe('JSON', () => {
  test.each([
    '[1.234, null, 1030.5, -2.25]',
    '[1.234, NaN, "1030.5", -2.25]',
    '1.234\nnull\n1030.5\n-2.25\n',
    '{"unit": "m", "values": [1.234, null, 1030.5, -2.25]}',
    '{"time": [1, 2, 4, 3], "v": [1.234, null, -2.25, 1030.5]}',
    '[["time", "v"], [1, 1.234], [2, null], [3, 1030.5], [4, -2.25]]',
    '{"data": [{"a": {"b": 1.234}}, {}, {"a": {"b": 1030.5}}, {"a": {"b": -2.25}}]}',
    '{"v": {"0": 1.234, "1": null, "2": 1030.5, "3": -2.25}}',
    '{"columns": ["v"], "index": [0, 1, 2, 3], "data": [[1.234], [null], [1030.5], [-2.25]]}',
    [
      [8, 1.234],
      [9, null],
      [11, -2.25],
      [10, 1030.5],
    ]
      .map(([t, v]) => `{"time": ${1403715524907143100n + BigInt(t)}, "v": ${v}}\r\n`)
      .join('\n'),
  ])('%j', async (text) => {
    expect(await read('a.json', text)).toEqual(LEVELS);
    expect(await read('a.json', Buffer.from(`\ufeff${text}`, 'utf16le'))).toEqual(LEVELS);
  });

  test.each([
    ['[1, 2', /not valid JSON/],
    ['{"v": 1}\n{"v": \n', /line 2: it is not valid JSON/],
    ['[1, 2, "x", 4]', /row 3: "x" is not a number/],
    ['[[1, 2], [3]]', /row 2: it has 1 cell/],
    ['{"a": [1], "b": [1, 2]}', /"a" and "b" differ in length/],
    ['[]', /no samples/],
  ])('%j is refused', (text, message) => expect(read('a.json', text)).rejects.toThrow(message));
});

describe('WAV', () => {
  test.each([
    [{ bits: 8, extra: 'odd' }, [0, 128, 255], [0, 128, 255]],
    [{ channels: 2 }, Int16Array.of(1, -2, 3, -4).buffer, [-2, -4]],
    [{ bits: 24 }, [1, 0, 0x80, 255, 255, 0x7f], [1 - 2 ** 23, 2 ** 23 - 1]],
    [{ coding: 3, bits: 32 }, Float32Array.of(0.5, -1).buffer, [0.5, -1]],
    [{ coding: 7, bits: 8 }, [0, 128], [-32124, 32124]],
    [{ coding: 6, bits: 8 }, [0x55, 0xaa], [-8, 32256]],
  ])('%j', async (format, samples, expected) => {
    const channel = (await open('a.wav', wav(format, samples))).channels.at(-1);
    expect([await all(channel), channel.rate]).toEqual([expected, 8000]);
  });
});

describe('EDF', () => {
  const signals = [
    ['A', 2],
    ['B', 1],
  ];
  const data = Int16Array.of(0, 100, 50, -2, 4, 6).buffer;

  test.each([2, -1])(
    'signals have physical units and their own rates; %d records',
    async (records) => {
      const [a, b] = (await open('a.edf', edf(signals, records, data))).channels;
      expect([await all(a), a.rate, await all(b), b.rate]).toEqual([
        [10, 60, 9, 12],
        2,
        [35, 13],
        1,
      ]);
    },
  );

  test('a recording with pauses is refused, and one without is read', async () => {
    const paused = (onset) =>
      edf(
        [
          ['A', 1],
          ['EDF Annotations', 2],
        ],
        2,
        `\0\0+0\x14\x14\x02\0+${onset}\x14\x14`,
        'EDF+D',
      );
    expect(await read('a.edf', paused(1))).toEqual([10, 11]);
    await expect(read('a.edf', paused(5))).rejects.toThrow(/pauses/);
  });
});

describe('gzip', () => {
  test.each([
    ['a.csv.gz', 'v\n1.5\n2\n'],
    ['a.npy.gz', npyOf('2,', [1.5, 2])],
    ['a.f32.gz', Float32Array.of(1.5, 2).buffer],
  ])('%s', async (name, content) => expect(await read(name, gzipSync(content))).toEqual([1.5, 2]));

  test('joined files are read whole', async () => {
    const joined = Buffer.concat([gzipSync('1\n2\n'), gzipSync('3\n')]);
    expect(await read('a.gz', joined)).toEqual([1, 2, 3]);
  });

  const whole = gzipSync('1\n2\n3\n');
  test.each([
    [whole.subarray(0, -3), /cut short/],
    [Buffer.concat([whole, Buffer.alloc(9), whole]), /bytes after its end/],
    [whole.with(-8, whole.at(-8) ^ 1), /damaged.*incorrect data check/],
    [gzipSync(gzipSync('1\n2\n')), /packed twice/],
    [Buffer.concat(Array(600).fill(gzipSync('1\n'.repeat(1 << 18)))), /times its size/],
  ])('refuses case %#', (bytes, message) => expect(open('a.gz', bytes)).rejects.toThrow(message));
});

describe('a table that names the series of each row has a column for each', () => {
  test.each([
    'name,time,v\na,1,5\na,2,3\na,3,4\nb,2,7\nb,3,6\n',
    'name,time,v\na,1,5\na,2,3\nb,2,7\na,3,4\nb,3,6\n',
  ])('%j', async (text) => {
    const [a, b] = (await open('a.csv', text)).channels;
    expect([await all(a), b.name, await all(b), await b.times.at(0)]).toEqual([
      [5, 3, 4],
      'b',
      [7, 6],
      '2',
    ]);
  });

  test('but not if the names only describe one series', async () => {
    expect(await read('a.csv', 'state,time,v\non,1,5\noff,2,3\non,3,4\noff,4,1\n')).toEqual([
      5, 3, 4, 1,
    ]);
  });
});
