// Runs every `js` example of the manual and the READMEs. A `// => text` comment is a line of output.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { offerSoftwareAdapter } from './support/requirements.ts';

offerSoftwareAdapter();
const root = join(import.meta.dirname, '..');
const within = (folder, name) =>
  readdirSync(join(root, folder)).map((entry) => join(folder, entry, name));
const pages = [
  'README.md',
  ...within('docs', ''),
  ...within('packages', 'README.md'),
  ...within('apps', 'README.md'),
]
  .filter((page) => page.endsWith('.md') && existsSync(join(root, page)))
  .map((page) => [page, readFileSync(join(root, page), 'utf8')]);

async function run(code) {
  const cwd = mkdtempSync(join(tmpdir(), 'tswarp-example-'));
  symlinkSync(join(root, 'node_modules'), join(cwd, 'node_modules'));
  const options = { cwd, env: { ...process.env, FORCE_COLOR: '0' } };
  try {
    return (
      await promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], options)
    ).stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

describe.each(pages)('%s', (page, text) => {
  const examples = [...text.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

  test.each(examples)('example %# prints what it says', async (code) => {
    const expected = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => `${line}\n`);
    expect(expected).not.toEqual([]);
    expect(await run(code)).toBe(expected.join(''));
  });

  test('links to files that exist', () => {
    const prose = text.replace(/```.*?```/gs, '');
    const links = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
  });
});

test('every package has a README with an example', () => {
  const texts = new Map(pages);
  expect(
    within('packages', 'README.md').filter((page) => !texts.get(page)?.includes('```js\n')),
  ).toEqual([]);
});
