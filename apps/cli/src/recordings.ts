// A command's stream may be a folder or a glob. Each file is then worked on alone, and closed.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@tswarp/core';
import { listRecordings, onPath } from '@tswarp/datasets/node';
import type { Inputs } from './inputs.js';
import type { ClusterFlags } from './options/cluster.js';
import type { FormatFlags } from './options/format.js';
import { bold, printable } from './output/print.js';
import { printReport, type Report, type Run } from './output/report.js';

/** A short file keeps only one worker of a cluster busy, so several go out together. */
const AT_ONCE = { files: 32, bytes: 2 ** 24 };

export interface Found extends Run {
  readonly skipped: number;
}

export interface Recordings {
  readonly paths: readonly string[];
  readonly notes: readonly string[];
}

/** Undefined for one file. `except` are the query or the shapes, which may lie among them. */
export const findRecordings = (
  source: string,
  except: readonly (string | undefined)[],
): Promise<Recordings | undefined> =>
  listRecordings(
    source,
    except.filter((path) => path !== undefined),
  );

export function refuseWithMany(isGiven: unknown, what: string, instead: string): void {
  if (isGiven) throw new InputError(`${what} needs one stream, not a folder or a glob; ${instead}`);
}

/** A .npy file in `folder` for each recording. The user did not choose those names, so none replaces a file. */
export function outputsIn(folder: string, paths: readonly string[]): Map<string, string> {
  if (/^\.(npy|f32|f64|csv|tsv|txt)$/i.test(extname(folder)))
    throw new InputError(`${folder}: for many recordings, --out must name a folder`);
  let base = dirname(resolve(paths[0]));
  const isOutside = (path: string) => relative(base, path).startsWith(`..${sep}`);
  while (paths.some(isOutside)) base = dirname(base);
  const outputs = paths.map((path) => join(folder, `${relative(base, path)}.npy`));
  const taken = outputs.find((path) => existsSync(path));
  if (taken) throw new InputError(`${taken}: it exists already; name another folder`);
  for (const own of new Set(outputs.map((path) => dirname(path)))) {
    if (existsSync(own) && !existsSync(`${own}/.`))
      throw new InputError(`${own}: it is a file, not a folder`);
    onPath(own, () => mkdirSync(own, { recursive: true }));
  }
  return new Map(paths.map((path, k) => [path, outputs[k]]));
}

/** What a report has to say, taken while its file is open. */
async function settle<Result extends Found>(
  flags: FormatFlags,
  file: string,
  report: Report<Result>,
) {
  const rows = flags.csv ? (report.csv?.() ?? []) : [];
  const text = flags.csv || flags.json ? '' : `${bold(printable(file))}\n${await report.text()}`;
  return { json: { file, ...report.json }, rows, text };
}

/** Files differ in whether they have times, which are the last columns. */
function joinRows(parts: readonly { json: { file: string }; rows: (string | number)[][] }[]) {
  const header = parts.map(({ rows }) => rows[0]).reduce((a, b) => (b.length > a.length ? b : a));
  const body = parts.flatMap(({ json, rows }) =>
    rows.slice(1).map((row) => [json.file, ...header.map((_, k) => row[k] ?? '')]),
  );
  return [['file', ...header], ...body];
}

/** A header is small, whatever the size of its record. */
const sizeOf = (path: string) =>
  path.endsWith('.hea') ? AT_ONCE.bytes / 4 : onPath(path, () => statSync(path).size);

/** Gives the results in order. The first file goes alone, since the others use what it has read. */
async function* sideBySide<T>(
  paths: readonly string[],
  most: number,
  work: (path: string) => Promise<T>,
) {
  const running: { bytes: number; result: Promise<T> }[] = [];
  const isFull = (more: number) =>
    running.length >= most || running.reduce((sum, { bytes }) => sum + bytes, more) > AT_ONCE.bytes;
  for (const [k, path] of paths.entries()) {
    const bytes = k === 0 ? Infinity : sizeOf(path);
    while (running.length > 0 && isFull(bytes)) yield running.shift()!.result;
    const result = work(path);
    // Its failure is heard when its turn comes.
    result.catch(() => {});
    running.push({ bytes, result });
  }
  for (const { result } of running) yield result;
}

/** `summarize` adds the fields that span the files. */
export async function printByFile<Result extends Found>(
  flags: FormatFlags & ClusterFlags,
  inputs: Inputs,
  recordings: Recordings,
  reportOn: (inputs: Inputs, path: string) => Promise<Report<Result>>,
  summarize?: (files: (Result & { file: string })[]) => object,
): Promise<void> {
  const partOf = (path: string) =>
    inputs.during(path, async (own) => {
      const named = (text: string) => (text.includes(path) ? text : `${path}: ${text}`);
      const report = await reportOn(own, path).catch((error: unknown) => {
        if (error instanceof InputError) error.message = named(error.message);
        throw error;
      });
      const general = new Set(own.notes);
      const notes = report.notes.map((note) => (general.has(note) ? note : named(note)));
      return { ...(await settle(flags, path, report)), notes };
    });
  const parts: Awaited<ReturnType<typeof partOf>>[] = [];
  const seconds = await inputs.overAll(async () => {
    const most = flags.cluster === undefined ? 1 : AT_ONCE.files;
    for await (const part of sideBySide(recordings.paths, most, partOf)) parts.push(part);
  });
  const files = parts.map(({ json }) => json);
  await printReport(flags, {
    json: {
      ...summarize?.(files),
      files,
      skipped: files.reduce((sum, { skipped }) => sum + skipped, 0),
      approximate: files.some(({ approximate }) => approximate),
      backend: [...new Set(files.flatMap(({ backend }) => backend.split('+')))].sort().join('+'),
      seconds,
    },
    csv: () => joinRows(parts),
    text: () => parts.map(({ text }) => text).join('\n'),
    notes: [...new Set([...recordings.notes, ...parts.flatMap(({ notes }) => notes)])],
  });
}
