import type { Backend } from '@tswarp/core';
import { callChecks } from './call-checks.js';
import type { Check } from './check.js';
import { scheduleChecks } from './schedule-checks.js';

export { callChecks, type Check, scheduleChecks };
export { type Random, seeded } from './random.js';

/** The whole suite, for a backend of one precision. One with both also runs `scheduleChecks` in float64. */
export const conformanceChecks = (backend: Backend): Check[] => [
  ...scheduleChecks(backend, 'float32'),
  ...callChecks(backend),
];
