// A file of true segments, as `segment --csv` and `generate assembly` write them.
import { readFile } from 'node:fs/promises';
import { describe, InputError } from '@tswarp/core';
import type { Labelled } from '@tswarp/segmentation';
import Papa from 'papaparse';

const FIELDS = ['start', 'end', 'label'];

export async function readLabelled(path: string): Promise<Labelled[]> {
  const text = await readFile(path, 'utf8').catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new InputError(`${path}: ${code === 'ENOENT' ? 'there is no such file' : message}`);
  });
  const delimiter = /start"?\s*([,;\t])|([,;\t])\s*"?start/i.exec(text)?.findLast(Boolean);
  const [header = [], ...rows] = Papa.parse<string[]>(text, { delimiter }).data;
  const columns = FIELDS.map((field) =>
    header.findIndex((name) => name.trim().toLowerCase() === field),
  );
  if (columns.includes(-1)) {
    throw new InputError(`${path}: its first line must name the columns start, end and label`);
  }
  const segments = rows.flatMap((cells, row) => {
    if (cells.every((cell) => !cell.trim())) return [];
    const [start, end, label] = columns.map((column) => (cells[column] ?? '').trim());
    if (/^\d+$/.test(start) && /^\d+$/.test(end) && +start < +end)
      return { start: +start, end: +end, label };
    throw new InputError(
      `${path}, line ${row + 2}: ${describe(start)} to ${describe(end)} is no range of samples`,
    );
  });
  if (segments.length > 0) return segments;
  throw new InputError(`${path}: it holds no segments`);
}
