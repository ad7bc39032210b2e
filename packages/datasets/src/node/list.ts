import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { about, extensionOf, refusal } from '../bytes.js';
import { FORMATS } from '../formats/known.js';
import { onPath } from './descriptors.js';
import { headerOr } from './open.js';

const TEXT = ['.csv', '.tsv', '.txt', '.dat', '.tab'];
const ANNOTATIONS = '.atr';
const MOST_NAMED = 5;

export interface Listing {
  /** By name, with numbers in their order. */
  readonly paths: string[];
  readonly notes: string[];
}

const isRecordingName = (name: string) => {
  const extension = extensionOf(name.replace(/\.gz$/i, ''));
  const format = FORMATS.find(({ extensions }) => extensions.includes(extension));
  return format ? !format.isRefused : TEXT.includes(extension);
};

const isFolder = (path: string) =>
  onPath(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory() ?? false;

async function matchesOf(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const absolute = resolve(pattern) === pattern;
  return glob(pattern, { absolute, expandDirectories: false });
}

/**
 * The recordings in a folder, or those that a glob matches, without the files in `except`.
 * Undefined if `source` is neither: a file's name wins over a pattern.
 */
export async function listRecordings(
  source: string,
  except: readonly string[] = [],
): Promise<Listing | undefined> {
  const isGlob = /[*?[{]/.test(source) && !existsSync(headerOr(source));
  if (!isGlob && (source === '-' || !isFolder(source))) return undefined;
  const all = isGlob
    ? await matchesOf(source)
    : onPath(source, () => readdirSync(source))
        .filter((name) => !name.startsWith('.'))
        .map((name) => join(source, name));
  const unwanted = new Set(except.map((path) => resolve(headerOr(path))));
  const isWanted = (path: string) =>
    !unwanted.has(resolve(path)) &&
    extensionOf(path) !== ANNOTATIONS &&
    (isGlob || (isRecordingName(path) && !isFolder(path)));
  const { compare } = new Intl.Collator('en', { numeric: true });
  // A WFDB record counts once, by its header.
  const distinct = [...new Set(all.map(headerOr))].sort(compare);
  const [paths, others] = [distinct.filter(isWanted), distinct.filter((path) => !isWanted(path))];
  const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : '';
  const leftOut =
    others.length > 0 ? [`left out ${others.slice(0, MOST_NAMED).join(', ')}${more}`] : [];
  const owner = { name: source };
  if (paths.length > 0) return { paths, notes: leftOut.map((remark) => about(owner, remark)) };
  const cause = isGlob
    ? 'no recording matches it'
    : 'the folder holds no recording; a glob takes any name, and ** looks in subfolders';
  throw refusal(owner, [cause, ...leftOut].join('; '));
}
