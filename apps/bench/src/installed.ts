// Packages that are found at run time, so that a bundle of the harness works without them.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Bench } from './bench.js';

export function locate(bench: Bench, name: string): URL | undefined {
  try {
    return pathToFileURL(createRequire(import.meta.url).resolve(name));
  } catch {
    return bench.missing(`${name} in node_modules`);
  }
}

export async function importInstalled<T>(bench: Bench, name: string): Promise<T | undefined> {
  const url = locate(bench, name);
  return url && ((await import(url.href)) as T);
}
