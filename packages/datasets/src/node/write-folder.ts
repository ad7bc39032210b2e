import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { refusal } from '../bytes.js';
import { onPath } from './descriptors.js';
import { type OutputOptions, writeAtomically } from './write-atomically.js';

/** Writes texts by their file names. The user did not choose those, so none replaces a file. */
export async function writeFolder(
  folder: string,
  files: Readonly<Record<string, string>>,
  options: OutputOptions = {},
): Promise<void> {
  const taken = Object.keys(files).find((name) => existsSync(join(folder, name)));
  if (taken) throw refusal({ name: folder }, `it has a file ${taken} already; name another folder`);
  if (!existsSync(folder)) onPath(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    const bytes = new TextEncoder().encode(text);
    await writeAtomically(join(folder, name), async (put) => put(0, bytes), options);
  }
}
