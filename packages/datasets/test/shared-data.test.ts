// Expected values come from splitting the files naively, or from pyarrow, SciPy and NumPy.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chooseChannels, chooseStream } from '@tswarp/datasets';
import { openAny } from '@tswarp/datasets/node';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/support/requirements.ts';
import { all } from './support.ts';

const rowsOf = (path, separator = /[\s,]+/) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.trim().split(separator));
const numericRows = (path) =>
  rowsOf(path).filter((cells) => /^-?\d/.test(cells.at(-1)) && /^-?\d|_sensor$/.test(cells[0]));
const columnsOf = (rows, places) =>
  places.map((place) => rows.map((cells) => Number(cells.at(place))));
const sum = (values) => values.reduce((total, value) => total + (value || 0), 0);
const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);
const float64s = (path) =>
  Array.from(new Float64Array(new Uint8Array(readFileSync(path).subarray(128)).buffer));
const plain = (member) => (member.channels ?? [member]).map((samples) => Array.from(samples));
const chosen = async (file, choice) =>
  Promise.all((await chooseStream(file, choice)).channels.map(all));
const column = (file, name) => all(chooseChannels(file, name)[0]);

const motion =
  (places, choice = {}) =>
  async (file, path) => {
    const space = places.length === 7 ? 'pose' : 'rotation';
    expect(await chosen(file, { space, ...choice })).toEqual(columnsOf(numericRows(path), places));
  };

const totals = (name, length, total) => async (file) => {
  const values = await column(file, name);
  expect([values.length, sum(values)]).toEqual([length, expect.closeTo(total, 4)]);
};

const lastColumn =
  (name, place = -1, separator?) =>
  async (file, path) => {
    const rows = rowsOf(path, separator).filter((cells) => /^-?\d/.test(cells[0]));
    expect(await column(file, name)).toEqual(columnsOf(rows, [place])[0]);
  };

const labelled = (parse) => (file, path) => {
  const lines = rowsOf(path, '\n')
    .flat()
    .filter((line) => /^[-\d(?]/.test(line));
  const expected = lines.map((line) => {
    const [label, ...channels] = parse(line.replace(/\([^,]*,|\)/g, ''));
    const values = channels.map((cells) => cells.map(Number));
    return [label, values.map((one) => one.slice(0, one.findLastIndex(Number.isFinite) + 1))];
  });
  expect(file.series.map((member, i) => [file.labels[i], plain(member)])).toEqual(expected);
};

/** A WFDB header has each signal's first value and its checksum. */
async function checksums(file, path) {
  const signals = rowsOf(path.replace(/dat$/, 'hea'), ' ').filter(([name]) =>
    name.endsWith('.dat'),
  );
  for (const [i, [, , gain, , zero, first, checksum]] of signals.entries()) {
    const digital = (await all(file.channels[i])).map(
      (value) => Math.round(value * parseFloat(gain)) + Number(zero),
    );
    expect([digital[0], sum(digital) & 0xffff]).toEqual([Number(first), checksum & 0xffff]);
  }
}

const CHECKS = [
  [
    /\.ts$/,
    labelled((line) => [
      line.split(':').at(-1),
      ...line
        .split(':')
        .slice(0, -1)
        .map((part) => part.split(',')),
    ]),
  ],
  [/\.arff$/, labelled((line) => [line.split(',').at(-1), line.split(',').slice(0, -1)])],
  [/_T(RAIN|EST)/, labelled((line) => [String(parseFloat(line)), line.split(/\s+/).slice(1)])],
  [/euroc/, motion([4, 5, 6, 7, 1, 2, 3])],
  [/tum/, motion([7, 4, 5, 6, 1, 2, 3])],
  [/grating/, motion([6, 3, 4, 5, 0, 1, 2])],
  [/pouring_motion/, motion([7, 4, 5, 6, 1, 2, 3], { quaternionOrder: 'xyzw' })],
  [/gaitmap/, motion([6, 3, 4, 5])],
  [/phone/, motion([6, 3, 7, 4])],
  [/xio/, motion([1, 2, 3, 4])],
  [/xsens\/dot/, motion([2, 3, 4, 5])],
  [/xsens/, motion([10, 11, 12, 13])],
  [/opensense/, motion(range(1, 33))],
  [
    /kitti/,
    async (file, path) => {
      const [w, x, y, z, ...position] = await chosen(file, { space: 'pose' });
      const [xy, zx, ...written] = columnsOf(numericRows(path), [1, 8, 3, 7, 11]);
      expect(position).toEqual(written);
      expect(xy).toEqual(w.map((_, i) => expect.closeTo(2 * (x[i] * y[i] - w[i] * z[i]), 5)));
      expect(zx).toEqual(w.map((_, i) => expect.closeTo(2 * (x[i] * z[i] - w[i] * y[i]), 5)));
    },
  ],
  [
    /robotasks/,
    async (_, path) => {
      const { series, close } = await openAny(path, { space: 'pose', quaternionOrder: 'wxyz' });
      close();
      const numbers = float64s(path);
      const demonstration = (n) =>
        [3, 4, 5, 6, 0, 1, 2].map((c) => range(0, 1000).map((t) => numbers[7000 * n + 7 * t + c]));
      expect(series.map(plain)).toEqual(range(0, 9).map(demonstration));
    },
  ],
  [/\.(hea|dat)$/, checksums],
  [
    /100\.atr/,
    async (file) =>
      expect((await column(file, 'code')).filter((code) => code === 1)).toHaveLength(2239),
  ],
  [
    /119\.atr/,
    async (file) =>
      expect((await column(file, 'code')).filter((code) => code === 5)).toHaveLength(444),
  ],
  [/metal/, async (file, path) => expect(sum(await column(file))).toBe(sum(float64s(path)))],
  [
    /made\/ecg/,
    async (file) => {
      const [lead] = await chosen(file, {});
      const reference = float64s(join(sharedData, 'formats/made/ecg_2ch_float64_c.npy')).filter(
        (_, i) => i % 2 === 0,
      );
      const scaled = (values) =>
        values.map((value) => (value - values[0]) / (values[77] - values[0]));
      expect(scaled(lead)).toEqual(scaled(reference).map((value) => expect.closeTo(value, 5)));
    },
  ],
  [
    /nyc_taxi/,
    (file) => lastColumn('value')(file, join(sharedData, 'formats/csv/nab_nyc_taxi.csv')),
  ],
  [/gun-video/, lastColumn('1')],
  [/dutch|river|Query/, lastColumn()],
  [/data_yei/, lastColumn('RawAccelZ')],
  [/skab/, lastColumn('Current', 3, ';')],
  [
    /yahoo/,
    async (file, path) =>
      expect(await column(file, 'Adj Close')).toEqual(
        columnsOf(numericRows(path), [-1])[0].toReversed(),
      ),
  ],
  [
    /AirQuality/,
    async (file, path) => {
      const rows = rowsOf(path, ';').filter(([date]) => /^\d/.test(date));
      expect(await column(file, 'AH')).toEqual(
        rows.map((cells) => Number(cells[14].replace(',', '.'))),
      );
    },
  ],
  [
    /PJME/,
    async (file, path) => {
      const key = ([date, clock]) => date.split('-').toReversed().join() + clock;
      const rows = numericRows(path).toSorted((a, b) => key(a).localeCompare(key(b)));
      expect(await column(file)).toEqual(columnsOf(rows, [2])[0]);
    },
  ],
  [/taq/, totals('buy_SD_CIRCLE', 699, 34.326582)],
  [/row\.arrows/, totals('test-tag-2', 12, -70.0)],
  [/jackson_0/, totals('0', 3457, -3669)],
  [/jackson_1/, totals('0', 3789, -4704)],
  [/stim_channel/, totals('EEG Fp2', 1228, -267274902.297948)],
  [/uneven_samp/, totals('1', 1408, 704)],
];

const isPresent = hasSharedData();
const names = (isPresent ? readdirSync(sharedData, { recursive: true }) : []).filter(
  (name) => statSync(join(sharedData, name)).isFile() && !/LICENSE|\.md$/.test(name),
);

describe.runIf(isPresent)('every file of the shared data opens with the right values', () => {
  test.each(names)('%s', async (name) => {
    const [, check] = CHECKS.find(([pattern]) => pattern.test(name));
    const file = await openAny(join(sharedData, name));
    await check(file, join(sharedData, name));
    file.close();
  });
});
