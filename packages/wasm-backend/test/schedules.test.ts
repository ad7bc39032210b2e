import { wasm } from '@tswarp/wasm-backend';
import { describe, test } from 'vitest';
import { scheduleChecks } from '../../../test/support/schedule-checks.ts';

describe.each(['float32', 'float64'])('%s', (precision) => {
  for (const [title, check] of scheduleChecks(wasm, precision, 150)) test(title, check);
});
