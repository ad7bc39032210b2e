import { js } from '@tswarp/js-backend';
import { wasm } from '@tswarp/wasm-backend';
import { describe, test } from 'vitest';
import { searchChecks } from '../../../test/support/search-checks.ts';

describe.each([js, wasm])('$name', (backend) => {
  for (const [title, check] of searchChecks(backend, backend === js ? 200 : 600))
    test(title, check);
});
