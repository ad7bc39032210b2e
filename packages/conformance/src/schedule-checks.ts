import type { Backend, Precision } from '@tswarp/core';
import { type Check, forEachSeed } from './check.js';
import { gridChecks } from './checks/grid.js';
import { pathChecks } from './checks/paths.js';
import { pointwiseChecks } from './checks/pointwise.js';
import { windowChecks } from './checks/windows.js';

const CHECKS = { ...windowChecks, ...pointwiseChecks, ...gridChecks, ...pathChecks };

/** Each schedule against naive loops, on `rounds` random tasks, in a session of this precision. */
export const scheduleChecks = (backend: Backend, precision: Precision, rounds = 60): Check[] =>
  Object.entries(CHECKS).map(([title, check]) => [
    title,
    async () => {
      const session = await backend.open(precision);
      try {
        await forEachSeed(rounds, (random) => {
          const release = session.scope();
          return check(session, random).finally(release);
        });
      } finally {
        session.close();
      }
    },
  ]);
