import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { bin, workspace } from './support.ts';

const { folder, shell, save } = workspace();
save('t.txt', '1\n5\n2\n7\n3\n');
save('gap.txt', '1\nNaN\n2\n');
save('word.csv', 'v\n1\nx\n');
save('two.csv', 'a,b\n5,2\n3,4\n');
save('t.f32', Float32Array.of(1, 5, 2));
save('t.xlsx', 'PK');

test.each([
  ['serch t.txt', /unknown command 'serch' \(Did you mean search\?\)/],
  ['search t.txt', /give a query file, or --query-range/],
  ['search none.txt t.txt', /none.txt: there is no such file/],
  ['search t.txt .', /it is a folder/],
  ['search word.csv t.txt', /word.csv, line 3: "x" is not a number/],
  ['search two.csv t.txt', /--columns: 0 "a", 1 "b"/],
  ['search two.csv t.txt --columns all', /channels/],
  ['search t.txt t.txt --columns z', /no column "z"/],
  ['search t.txt gap.txt', /gap.txt: there is a gap at index 1/],
  ['search gap.txt t.txt', /query/],
  ['search t.xlsx t.txt', /t.xlsx: it is damaged, cut short or not an .xlsx workbook/],
  ['search t.txt --query-range 3:9', /5 samples, too few/],
  ['search t.txt --query-range 3:1', /START:END/],
  ['search t.txt t.txt --top 0', /--top/],
  ['search t.txt t.txt --window wide', /window must be/],
  ['search t.txt t.txt --measure euclidean --window 2', /window/],
  ['search t.txt t.txt --json --csv', /cannot be used with/],
  ['search t.f32 t.f32 --decimal comma', /--decimal is for text files/],
  ['profile t.txt t.txt --out ./t.txt', /it is an input/],
  ['profile - t.f32 --out t.txt < t.txt', /it is an input/],
  ['profile t.txt t.txt --out p.png', /must end in/],
  ['profile t.txt t.txt --out no/p.npy', /no such file or folder/],
  ['distance t.txt t.f32 --measure euclidean', /5 and 3/],
  ['ucr-dtw t.txt t.txt 9 0.1', /too few/],
])('%s exits 2 with one line', async (line, message) => {
  const { code, stdout, stderr } = await shell(`tswarp ${line}`);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^tswarp: .*\n$/);
  expect(stderr).toMatch(message);
});

test('a backend that is not available is one line, and no result', async () => {
  const { code, stdout, stderr } = await shell(
    'NODE_OPTIONS=--jitless tswarp search t.txt t.txt --backend wasm',
  );
  expect([code, stdout]).toEqual([1, '']);
  // Node itself warns of the flag.
  expect(stderr.replace(/^Warning: .*\n/gm, '')).toMatch(/^tswarp: .*WebAssembly.*\n$/);
});

test('a closed pipe ends the command quietly', async () => {
  const { code, stdout, stderr } = await shell('tswarp generate walk --length 1e12 | head -n 2');
  expect([code, stdout.split('\n').length, stderr]).toEqual([0, 3, '']);
});

test.each([
  ['generate', 'walk --length 1e9'],
  ['profile', '../slow.npy --query-range 0:2000'],
])('Ctrl-C during %s leaves the old output, and nothing else', async (command, rest) => {
  const cwd = join(folder, command);
  mkdirSync(cwd);
  save(`${command}/out.csv`, 'old');
  await shell('tswarp generate walk --length 1e6 --out slow.npy');
  const child = spawn(process.execPath, [bin, command, ...rest.split(' '), '--out', 'out.csv'], {
    cwd,
  });
  const exit = once(child, 'exit');
  await vi.waitUntil(() => readdirSync(cwd).length > 1, 20_000).finally(() => child.kill('SIGINT'));
  expect(await exit).toEqual([null, 'SIGINT']);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.csv'), 'utf8')]).toEqual([
    ['out.csv'],
    'old',
  ]);
});
