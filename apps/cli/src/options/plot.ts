import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { group } from './group.js';

export interface PlotFlags {
  readonly plot?: string;
}

/** A name that cannot work is refused before the work that it would lose. */
function picturePath(path: string): string {
  if (!/\.(html|svg)$/i.test(path)) throw new InvalidArgumentError('It must end in .html or .svg.');
  try {
    accessSync(`${dirname(path)}/.`, constants.W_OK);
  } catch {
    throw new InvalidArgumentError('Its folder does not exist, or cannot be written to.');
  }
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new InvalidArgumentError('It is not a plain file.');
  }
  return path;
}

export const plotOption = group('Output', () => [
  new Option('--plot <file>', 'also draw the result: .html, which zooms, or .svg').argParser(
    picturePath,
  ),
]);
