import { conformanceChecks } from '@tswarp/conformance';
import { js } from '@tswarp/js-backend';
import { test } from 'vitest';

for (const [title, check] of conformanceChecks(js)) test(title, check);
