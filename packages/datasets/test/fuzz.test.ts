import { gzipSync } from 'node:zlib';
import { readFile, summarize } from '@tswarp/datasets';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edf, fixture, npyOf, wav } from './support.ts';

const numbers = Array.from({ length: 24 }, (_, i) => i);
const samples = Int16Array.from(numbers).buffer;
const siblings = { 'a.dat': new Uint8Array(samples) };

/** Formats whose header tells their size, so that any cut shows. */
const SIZED = {
  'a.npy': npyOf('2, 4, 3', numbers),
  'a.wav': wav({ channels: 2 }, samples),
  'a.edf': edf(
    [
      ['A', 4],
      ['B', 2],
    ],
    4,
    samples,
  ),
  'a.atr': Buffer.from(Uint16Array.of(1029, 59 << 10, 0, 5000, 1030, (63 << 10) + 2, 65, 0).buffer),
  'a.csv.gz': gzipSync(numbers.join('\n')),
  'a.parquet': fixture('snappy.parquet'),
  'a.feather': fixture('zstd.feather'),
  'a.xlsx': fixture('levels.xlsx'),
};

const FUZZED = {
  ...SIZED,
  'a.hea': 'a 2 360 12\na.dat 16 200 11 0 0 0 0 A\na.dat 16 200 11 0 0 0 0 B\n',
  'a.ts':
    '@dimensions 2\n@equalLength true\n@seriesLength 2\n@classLabel true a\n@data\n1,2:3,4:a\n5,?:7,8:a\n',
  'a.arff':
    "@attribute r relational\n@attribute a real\n@attribute b real\n@attribute c {x}\n@data\n'1,2\\n3,4',x\n",
  'a_TRAIN.tsv': '1\t0.5\t2\tNaN\n2\t1.5\t3\t4\n',
  'a.sto': 'DataType=Quaternion\nendheader\ntime\ta\n0\t1,0,0,0\n1\t0,1,0,0\n',
  'a.json': '{"v": {"0": 1, "1": null}, "w": {"0": 2, "1": 3}}',
  'a.jsonl': '{"time": 1, "k": "a", "v": [1, 2]}\n{"time": 2, "k": "b", "v": [3, 4]}\n',
};

/** Reads every sample. No file can hold many more of them than it has bytes. */
async function outcome(name, content) {
  try {
    const file = await readFile(name, content, { siblings });
    const channels =
      file.kind === 'recording'
        ? file.columns.flatMap(({ channel, fault }) => (channel && !fault ? [channel] : []))
        : file.series.flatMap((one) => one.channels ?? [one]);
    expect(channels.reduce((sum, { length }) => sum + length, 0)).toBeLessThan(10 * content.length);
    await summarize(channels);
    return 'read';
  } catch (error) {
    if (error.name === 'InputError') return 'refused';
    throw error;
  }
}

describe.each(Object.entries(SIZED))('%s', (name, content) => {
  test('is refused wherever it is cut', async () => {
    expect(await outcome(name, content)).toBe('read');
    for (let end = 0; end < content.length; end += Math.ceil(content.length / 300)) {
      expect(await outcome(name, content.subarray(0, end)), `cut at ${end}`).toBe('refused');
    }
  });
});

describe.each(Object.entries(FUZZED))('%s', (name, content) => {
  test('with lies written into it gives samples that it can hold, or an InputError', async () => {
    const lie = fc.oneof(
      fc
        .constantFrom(
          '99999999',
          '-1',
          '0',
          '1e308',
          '\n',
          ',',
          ':',
          '"',
          '[',
          '\xff\xff\xff\x7f',
          '\0\0',
        )
        .map((text) => Buffer.from(text, 'latin1')),
      fc.uint8Array({ minLength: 1, maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(content.length - 1), lie), {
      minLength: 1,
      maxLength: 4,
    });
    expect(await outcome(name, Buffer.from(content))).toBe('read');
    const property = fc.property(edits, async (changes) => {
      const bytes = Buffer.from(content);
      for (const [at, patch] of changes) bytes.set(patch.subarray(0, bytes.length - at), at);
      await outcome(name, bytes);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
