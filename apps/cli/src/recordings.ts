// A command's stream may be a folder or a glob. Each file is then worked on alone, and closed.
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@tswarp/core';
import { listRecordings, onPath } from '@tswarp/datasets/node';
import type { Inputs } from './inputs.js';
import type { FormatFlags } from './options/format.js';
import { bold, printable } from './output/print.js';
import { printReport, type Report, type Run } from './output/report.js';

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

/** `summarize` adds the fields that span the files. */
export async function printByFile<Result extends Found>(
  flags: FormatFlags,
  inputs: Inputs,
  recordings: Recordings,
  reportOn: (path: string) => Promise<Report<Result>>,
  summarize?: (files: (Result & { file: string })[]) => object,
): Promise<void> {
  const parts: Awaited<ReturnType<typeof settle<Result>>>[] = [];
  const notes = new Set(recordings.notes);
  for (const [k, path] of recordings.paths.entries()) {
    const named = (text: string) => (text.includes(path) ? text : `${path}: ${text}`);
    const report = await inputs.during(path, k + 1 < recordings.paths.length, async () => {
      const own = await reportOn(path).catch((error: unknown) => {
        if (error instanceof InputError) error.message = named(error.message);
        throw error;
      });
      const general = new Set(inputs.notes);
      for (const note of own.notes) notes.add(general.has(note) ? note : named(note));
      return settle(flags, path, own);
    });
    parts.push(report);
  }
  const files = parts.map(({ json }) => json);
  await printReport(flags, {
    json: {
      ...summarize?.(files),
      files,
      skipped: files.reduce((sum, { skipped }) => sum + skipped, 0),
      approximate: files.some(({ approximate }) => approximate),
      backend: [...new Set(files.flatMap(({ backend }) => backend.split('+')))].sort().join('+'),
      seconds: inputs.seconds,
    },
    csv: () => joinRows(parts),
    text: () => parts.map(({ text }) => text).join('\n'),
    notes: [...notes],
  });
}
