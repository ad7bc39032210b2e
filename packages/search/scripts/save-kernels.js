// Runs small searches that reach every stage, and saves the WebAssembly that they assembled.
import { writeFileSync } from 'node:fs';
import { euclidean } from '@tswarp/measures';
import { assembledKernels, wasm } from '@tswarp/wasm-backend';
import { profile, search } from '../dist/index.js';

const wave = (length, rate) => Float64Array.from({ length }, (_, i) => Math.sin(i * i * rate));
const stream = wave(8000, 0.37);

// Some kernels depend on the length of the query.
for (const length of [64, 128, 256, 512, 1024]) {
  const query = wave(length, 0.11);
  for (const measure of [undefined, euclidean]) {
    const options = { measure, backend: wasm, threads: 1 };
    await search(stream, query, { ...options, top: 3 });
    if (length === 128) await profile(stream.subarray(0, 300), query, options);
  }
}

const saved = [...assembledKernels].map(([key, bytes]) => [
  key,
  Buffer.from(bytes).toString('base64'),
]);
writeFileSync('dist/saved-kernels.js', `export const savedKernels = ${JSON.stringify(saved)};\n`);
