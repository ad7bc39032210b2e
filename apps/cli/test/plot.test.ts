import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ecg } from '@tswarp/datasets';
import { expect, test } from 'vitest';
import { workspace } from './support.ts';

const { folder, json, save, shell } = workspace();
const read = (name) => readFileSync(join(folder, name), 'utf8');

const { samples } = ecg(3000);
const time = (i) => new Date(1e12 + i * 1000).toISOString();
const rows = [...samples].map((value, i) => `${time(i)},${i < 3 ? '' : value},${-value}`);
save('<s>.csv', `time,<b>lead,other\n${rows.join('\n')}\n`);
save('a.txt', samples.slice(100, 300).join('\n'));
save('b.txt', samples.slice(400, 620).join('\n'));

test('search draws its matches, channels and times, and prints what it would anyway', async () => {
  const command = `tswarp search '<s>.csv' --columns all --query-range 100:300 --top 3`;
  const { matches } = await json(`${command} --plot m.SVG`);
  expect(matches).toEqual((await json(command)).matches);
  const svg = read('m.SVG');
  for (const { start, end } of matches) expect(svg).toContain(`samples ${start} to ${end}`);
  for (const text of ['&#60;s&#62;.csv', '&#60;b&#62;lead', 'other', time(0)])
    expect(svg).toContain(text);
});

test.each(['p.npy', 'p.csv'])(
  'profile marks the least distance that it wrote to %s',
  async (out) => {
    await json(`tswarp profile '<s>.csv' a.txt --columns 1 --out ${out} --plot p.svg`);
    expect(read('p.svg')).toContain('samples 100 to 300');
  },
);

test('profile draws a text file that begins with a distance of 0', async () => {
  await json(
    'tswarp profile a.txt --query-range 0:20 --measure euclidean --out zero.csv --plot zero.svg',
  );
  expect(read('zero.csv')).toMatch(/^0\n/);
  expect(read('zero.svg')).toContain('samples 0 to 20');
});

test.each([
  ['--window 10% --normalize z', true],
  ['--measure ddtw --window 5', true],
  ['--measure fast-dtw', true],
  ['--measure gem', false],
  ['', false],
])('distance %s draws the path, and a band if one binds it', async (options, hasBand) => {
  const result = await json(`tswarp distance a.txt b.txt ${options} --plot d.svg`);
  expect(result.path).toBeUndefined();
  expect(read('d.svg')).toContain('class="path"');
  expect(read('d.svg').includes('class="band"')).toBe(hasBand);
});

test('segment draws its labels as text', async () => {
  const { segments } = await json(
    `tswarp segment '<s>.csv' --columns 1 --shape '</script>=100:300' --plot s.html`,
  );
  expect(read('s.html')).toContain(`${segments.length} × \\u003c/script>`);
});

test('cluster draws its dendrogram, average its series, and demo its matches', async () => {
  save('set.ts', '@classLabel true up down\n@data\n1,2,4:up\n1,3,4:up\n9,2,0:down\n');
  await json('tswarp cluster set.ts --clusters 2 --plot c.svg');
  expect(read('c.svg')).toMatch(/3 series in 2 clusters.*>2: down</);
  await json('tswarp average set.ts --label up --normalize z --plot a.svg');
  expect(read('a.svg')).toContain('3 samples, from 2 series');
  const { matches } = await json('tswarp demo --plot demo.svg');
  expect(read('demo.svg')).toContain(`Match 10: samples ${matches[9].start}`);
});

test("the manual's commands run, and its picture is small", async () => {
  const page = readFileSync(new URL('../../../docs/pictures.md', import.meta.url), 'utf8');
  expect(await shell(/^```sh\n(.*?)^```/ms.exec(page)[1])).toMatchObject({ code: 0 });
  expect(readFileSync(new URL('../../../docs/search.svg', import.meta.url)).length).toBeLessThan(
    1e5,
  );
});

test.each([
  ['x.png', 'must end in .html or .svg'],
  ['nowhere/x.svg', 'folder does not exist'],
  ['a.txt/x.svg', 'folder does not exist'],
])('--plot %s is refused before any file is read', async (name, cause) => {
  const { code, stderr } = await shell(`tswarp search absent.csv a.txt --plot ${name}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.each(['search . a.txt', 'profile . a.txt --out many', 'segment . --shape a=a.txt'])(
  '%s cannot draw a folder',
  async (command) => {
    const { code, stderr } = await shell(`tswarp ${command} --plot x.svg`);
    expect([code, stderr]).toEqual([2, expect.stringContaining('--plot needs one stream')]);
  },
);

test('an input is not overwritten, nor an old picture by a run that fails', async () => {
  save('data.svg', read('a.txt'));
  const before = readdirSync(folder);
  expect((await shell('tswarp distance data.svg b.txt --plot data.svg')).code).toBe(2);
  expect((await shell('tswarp search a.txt b.txt --plot data.svg')).code).toBe(2);
  expect(read('data.svg')).toBe(read('a.txt'));
  expect(readdirSync(folder)).toEqual(before);
});
