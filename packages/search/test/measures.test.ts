import { js } from '@tswarp/js-backend';
import { wasm } from '@tswarp/wasm-backend';
import { describe, test } from 'vitest';
import { measureChecks } from '../../../test/support/measure-checks.ts';

describe.each([js, wasm])('$name', (backend) => {
  for (const [title, check] of measureChecks(backend, 16)) test(title, check);
});
