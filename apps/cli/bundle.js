// One file to start from, and a chunk for each thing that only some runs need.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  // A worker starts compute.js as a process of its own.
  entryPoints: { main: 'src/main.ts', compute: '@tswarp/distributed/compute' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Less to parse at every start. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  external: ['webgpu'],
  // commander is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
