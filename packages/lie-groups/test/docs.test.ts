import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const page = readFileSync(new URL('../../../docs/lie-groups.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test.each(examples)('example %# prints what its comments say', (code) => {
  const cwd = new URL('..', import.meta.url);
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd,
    encoding: 'utf8',
  });
  expect(printed.trim().split('\n')).toEqual(
    [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line),
  );
});
