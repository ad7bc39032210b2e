import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasAdapter } from '../../webgpu-backend/test/devices.ts';

test.runIf(hasAdapter)("the manual's own measure runs on all three backends", () => {
  const page = readFileSync(new URL('../../../docs/writing-a-measure.md', import.meta.url), 'utf8');
  const [, example] = /^```js\n(.*?)^```/ms.exec(page);
  const script = `import { webgpu } from '@tswarp/webgpu-backend';
    ${example.replace('[js, wasm]', '[js, wasm, webgpu]')}
    console.log(found.join());`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
  expect(String(printed)).toMatch(/\n2,2,2\n$/);
});
