import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { workspace } from './support.ts';

const { folder, shell, json, save } = workspace();
const random = seeded(5);
const query = random.walk(20);
const [two, ten, deep] = [300, 200, 100].map((length) => random.walk(length));
ten.set(query, 40);
mkdirSync(join(folder, 'days/old'), { recursive: true });
const stamp = (i) => new Date(Date.UTC(2020, 0, 1, 0, i)).toISOString();
save('days/day2.f64', two);
save('days/day10.csv', `time,level\n${Array.from(ten, (v, i) => `${stamp(i)},${v}`).join('\n')}`);
save('days/old/day2.f64', deep);
save('days/query.txt', query.join('\n'));
save('days/README.md', 'Levels');
save('days/.hidden.csv', 'words');
const days = ['days/day2.f64', 'days/day10.csv'];

test('a folder is searched file by file, without its query and what is no recording', async () => {
  const { stdout, stderr } = await shell('tswarp search days days/query.txt --top 2 --json');
  const { files, matches } = JSON.parse(stdout);
  expect(files.map(({ file }) => file)).toEqual(days);
  for (const { file, matches: own } of files)
    expect(own).toEqual((await json(`tswarp search ${file} days/query.txt --top 2`)).matches);
  expect(matches).toHaveLength(4);
  expect(matches[0]).toMatchObject({ file: days[1], start: 40, startTime: stamp(40) });
  expect(stderr).toBe('tswarp: days: left out days/old, days/query.txt, days/README.md\n');
});

test('a glob reaches subfolders; tables and CSV name each file', async () => {
  const { stdout } = await shell('tswarp search "days/**/day*" days/query.txt --separator , --csv');
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows.map(([file]) => file)).toEqual(['file', ...days, 'days/old/day2.f64']);
  expect(rows.map(({ length }) => length)).toEqual([6, 6, 6, 6]);
  const table = await shell('tswarp search "days/day*" days/day10.csv --query-range 40:60');
  expect(table.stdout).toMatch(/^days\/day2.f64\n.*\ndays\/day10.csv\n.* 40 +60 +0\.0+ /s);
});

test("a WFDB record counts once, and a file's name wins over a pattern", async () => {
  mkdirSync(join(folder, 'ecg'));
  save('ecg/a.hea', 'a 1 360 300\na.dat 16\n');
  save(
    'ecg/a.dat',
    Int16Array.from(two, (value) => 100 * value),
  );
  save('ecg/a.atr', new Uint8Array(2));
  for (const source of ['ecg', '"ecg/*"'])
    expect((await json(`tswarp search ${source} days/query.txt`)).files).toMatchObject([
      { file: 'ecg/a.hea' },
    ]);
  save('run[1].f64', two);
  expect(await json('tswarp search "run[1].f64" days/query.txt')).not.toHaveProperty('files');
});

test('segments come by file', async () => {
  const { files, segments } = await json('tswarp segment days --shape q=days/query.txt --top 3');
  const alone = await json(`tswarp segment ${days[1]} --shape q=days/query.txt --top 3`);
  expect(files[1].segments).toEqual(alone.segments);
  expect(segments.map(({ file }) => file)).toEqual(days.flatMap((file) => [file, file, file]));
});

test('profiles go to a folder, and replace nothing', async () => {
  const command = 'tswarp profile "days/**/*.f64" days/query.txt --out profiles';
  const { files } = await json(command);
  expect(files.map(({ out }) => out)).toEqual([
    'profiles/day2.f64.npy',
    'profiles/old/day2.f64.npy',
  ]);
  await json('tswarp profile days/old/day2.f64 days/query.txt --out alone.npy');
  expect(readFileSync(join(folder, files[1].out))).toEqual(readFileSync(join(folder, 'alone.npy')));
  expect(await shell(command)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/exists already/),
  });
  expect(readdirSync(join(folder, 'profiles')).sort()).toEqual(['day2.f64.npy', 'old']);
});

test('more files than may be open at once', async () => {
  mkdirSync(join(folder, 'many'));
  for (let k = 0; k < 300; k++) save(`many/${k}.f64`, random.walk(30));
  const { files } = await json('ulimit -n 128; tswarp search many days/query.txt');
  expect(files).toHaveLength(300);
});

test.each([
  ['search "days/*.npy" days/query.txt', 'days/*.npy: no recording matches it'],
  ['search "days/*" days/query.txt', 'days/README.md'],
  ['search days --query-range 0:20', '--query-range alone needs one stream'],
  ['search "days/**/*.f64" days/day10.csv', 'days/old/day2.f64: the query (200 samples) is longer'],
  ['search "days/*.f64" days/day2.f64 --query-range 0:9 --sheet a', '--sheet is for workbooks'],
  ['segment days --shape a=0:20', 'write FILE@START:END'],
  ['profile days days/query.txt --out p.npy', '--out must name a folder'],
])('%s is refused', async (command, message) => {
  const { code, stdout, stderr } = await shell(`tswarp ${command}`);
  expect([code, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toContain(message);
});
