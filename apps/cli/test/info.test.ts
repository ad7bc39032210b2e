import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from './support.ts';

const { shell, json, save } = workspace();
save('log.csv', 'Time (ms),v,note\n0,1.5,a\n10,,b\n20,-200,c\n30,4,d\n');
save('a_TRAIN.tsv', '1\t0.5\t2\t3\n2\t1.5\t3\tNaN\n');

test('info shows the channels, length, rate and gaps of a recording', async () => {
  expect(await json('gzip -c log.csv | tswarp info - --missing -200')).toMatchObject({
    length: 4,
    rate: 100,
    channels: [{ column: 1, name: 'v', gaps: 2, min: 1.5, max: 4 }],
    times: { first: '0', last: '30' },
  });
  expect((await shell('tswarp info log.csv')).stdout).toMatch(/1 +v +values +4 +100 Hz +1 /);
});

test('info shows the lengths and labels of a collection', async () => {
  expect(await json('tswarp info a_TRAIN.tsv')).toMatchObject({
    series: 2,
    shortest: 2,
    longest: 3,
    labels: { 1: 1, 2: 1 },
  });
});

test('an option that the file cannot obey is refused', async () => {
  expect(await shell('tswarp info log.csv --sheet a')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--sheet is for workbooks/),
  });
});

test('a generated assembly reads back as poses, and replaces no file', async () => {
  const { length } = await json('tswarp generate assembly --cycles 1 --out task');
  const read = await json('tswarp info task/stream.csv --space pose');
  expect([read.length, read.channels.map(({ name }) => name).join()]).toEqual([
    length,
    'qw,qx,qy,qz,x,y,z',
  ]);
  expect((await shell('tswarp generate assembly --out task')).stderr).toMatch(/stream.csv already/);
});

test.each(['levels.xlsx', 'snappy.parquet', 'zstd.feather'])(
  'the bundle holds the reader of %s',
  async (name) => {
    const url = new URL(`../../../packages/datasets/test/fixtures/${name}`, import.meta.url);
    const { channels } = await json(`tswarp info "${fileURLToPath(url)}"`);
    expect(channels).toMatchObject([{ name: 'level', min: -2.25, max: 1030.5 }]);
  },
);

test('the bundle holds the reader of mu-law WAV', async () => {
  // One channel of 8 bits at 8 kHz, with the codes of the two extremes.
  const format = '\x10\0\0\0\x07\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0';
  save('a.wav', Buffer.from(`RIFF\x26\0\0\0WAVEfmt ${format}data\x02\0\0\0\x00\x80`, 'latin1'));
  const [{ min, max }] = (await json('tswarp info a.wav')).channels;
  expect([Math.sign(max), min]).toEqual([1, -max]);
});
