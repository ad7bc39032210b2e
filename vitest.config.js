import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    // Dawn aborts inside worker threads.
    pool: 'forks',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Tests run the built packages as Node loads them, untransformed.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
});
