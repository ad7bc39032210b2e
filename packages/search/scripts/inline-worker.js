// Bundles the worker into a string, which survives any bundler that an app uses.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: ['dist/shards/worker.js'],
  bundle: true,
  minify: true,
  write: false,
});
writeFileSync(
  'dist/shards/worker-source.js',
  `export const source = ${JSON.stringify(outputFiles[0].text)};\n`,
);
