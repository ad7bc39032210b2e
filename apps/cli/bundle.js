// One script for the command, in CommonJS, which starts sooner than modules do, and whose compiled
// code can be saved. What is large and seldom needed goes into files of its own.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** A module whose default export is imported cannot be among these: CommonJS would wrap it. */
const LARGE = /^(bullmq|ioredis|zod|hyparquet|@uwdata\/flechette|tinyglobby)$/;
/** Saved code cannot call `import()`, which is why `platform-import` is here. */
const OWN = /\/(worker-source|platform-import)\.js$/;

/** By output name. A worker starts compute.js as a process of its own. */
const entries = new Map([
  ['main', './src/main.ts'],
  ['compute', '@tswarp/distributed/compute'],
]);

const setApart = {
  name: 'set-apart',
  setup(bundler) {
    for (const filter of [LARGE, OWN]) {
      bundler.onResolve({ filter }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === 'entry-point') return undefined;
        const name = filter.exec(path)[1].replace(/.*\//, '');
        const found = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
        if (!entries.has(name)) entries.set(name, found.path);
        return { path: `./${name}.js`, external: true };
      });
    }
  },
};

rmSync('dist', { recursive: true, force: true });
for (const [name, entry] of entries) {
  await build({
    entryPoints: [entry],
    outfile: `dist/${name}.js`,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node26',
    supported: { 'dynamic-import': name === 'platform-import' },
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    plugins: [setApart],
    define: { 'import.meta.url': 'scriptUrl' },
    banner: {
      js: "'use strict'; const scriptUrl = require('node:url').pathToFileURL(__filename).href;",
    },
    logLevel: 'warning',
  });
}
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
execFileSync(process.execPath, ['warm-up.cjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
