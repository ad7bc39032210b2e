import { js } from '@tswarp/js-backend';
import { test } from 'vitest';
import { scheduleChecks } from '../../../test/support/schedule-checks.ts';

for (const [title, check] of scheduleChecks(js, 'float64')) test(title, check);
