// Runs small searches that reach every stage, and saves the WebAssembly that they assembled.
import { writeFileSync } from 'node:fs';
import { euclidean } from '@tswarp/measures';
import { assembledKernels, wasm } from '@tswarp/wasm-backend';
import { profile, search } from '../dist/index.js';

const wave = (length, rate) => Float64Array.from({ length }, (_, i) => Math.sin(i * i * rate));
const [stream, query] = [wave(6000, 0.37), wave(128, 0.11)];

for (const measure of [undefined, euclidean]) {
  const options = { measure, backend: wasm, threads: 1 };
  await search(stream, query, { ...options, top: 3 });
  await profile(stream.subarray(0, 300), query, options);
}

const saved = [...assembledKernels].map(([key, bytes]) => [
  key,
  Buffer.from(bytes).toString('base64'),
]);
writeFileSync('dist/saved-kernels.js', `export const savedKernels = ${JSON.stringify(saved)};\n`);
