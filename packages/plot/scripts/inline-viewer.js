// Bundles the script of an HTML picture into a string, so that the picture loads nothing.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: ['dist/view/page.js'],
  bundle: true,
  minify: true,
  write: false,
});
const [{ text }] = outputFiles;
const hash = createHash('sha256').update(text).digest('base64');
writeFileSync('dist/viewer.js', `export const viewer = ${JSON.stringify({ text, hash })};\n`);
