import { conformanceChecks } from '@tswarp/conformance';
import { extendBackend } from '@tswarp/core';
import { js, view } from '@tswarp/js-backend';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const SCHEDULES = ['tile', 'scan', 'pool', 'map', 'fold', 'grid', 'glide', 'walk', 'correlate'];

async function failures(backend, topic) {
  const checks = conformanceChecks(backend).filter(([title]) => title.includes(topic));
  const outcomes = await Promise.allSettled(checks.map(([, run]) => run()));
  return outcomes.flatMap(({ reason }) => reason?.message ?? []);
}

test.each(SCHEDULES)('a backend whose %s does nothing fails', async (schedule) => {
  const idle = extendBackend(js, 'idle', () => ({ [schedule]() {} }));
  expect(await failures(idle, `${schedule} `)).toContainEqual(expect.stringMatching(/^seed \d+: /));
});

test('a grid that is slightly off fails the calls', async () => {
  const skewed = extendBackend(js, 'skewed', (inherited) => ({
    grid(task) {
      inherited.grid(task);
      for (const { column } of Object.values(task.into)) view(column)[0] *= 1.001;
    },
  }));
  expect(await failures(skewed, 'under erp')).toHaveLength(1);
});

test('the suite bundles for a browser', () => {
  const stdin = {
    contents: "export * from '@tswarp/conformance'",
    resolveDir: import.meta.dirname,
  };
  const { outputFiles } = buildSync({ stdin, bundle: true, format: 'esm', write: false });
  expect(outputFiles[0].text).not.toMatch(/["']node:/);
});
