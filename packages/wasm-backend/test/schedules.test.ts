import { callChecks, scheduleChecks } from '@tswarp/conformance';
import { wasm } from '@tswarp/wasm-backend';
import { describe, test } from 'vitest';

describe.each(['float32', 'float64'])('%s', (precision) => {
  for (const [title, check] of scheduleChecks(wasm, precision, 150)) test(title, check);
});

for (const [title, check] of callChecks(wasm)) test(title, check);
