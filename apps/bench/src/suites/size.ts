import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type * as Esbuild from 'esbuild';
import { dtw } from '@tswarp/measures';
import type { Suite } from '../bench.js';
import { importInstalled, locate } from '../installed.js';
import { goal } from '../table.js';
import { collection } from '../workloads.js';

export const suite: Suite = async function* (bench) {
  const esbuild = await importInstalled<typeof Esbuild>(bench, 'esbuild');
  if (!esbuild || !locate(bench, '@tswarp/measures')) return;
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = await esbuild.build({
    stdin: { contents: "export { dtw } from '@tswarp/measures';", resolveDir },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const [{ contents }] = outputFiles;
  const url = `data:text/javascript;base64,${Buffer.from(contents).toString('base64')}`;
  const bundle = (await import(url)) as { dtw: typeof dtw };
  const [a, b] = collection(2, 256, 1);
  bench.agree('The bundled dtw', bundle.dtw(a, b), dtw(a, b));
  const kilobytes = gzipSync(contents, { level: 9 }).length / 1000;
  yield {
    title: 'Bundle size',
    note: 'Bundled for browsers and minified by esbuild, then gzipped.',
    rows: [goal('`import { dtw }`', kilobytes, { atMost: 25, unit: ' kB' })],
  };
};
