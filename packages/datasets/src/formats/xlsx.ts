// A sheet is read as the text that it would be saved as, so titles, units and totals work alike.
import { describe } from '@tswarp/core';
import { unzipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { type Bytes, refusal, toBytes } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { toCell } from '../records/cells.js';
import { NONE } from '../text/cells.js';
import { kindOf } from '../text/kinds.js';
import { checkSize, parsing } from './foreign.js';
import { text } from './text.js';

const LARGEST_MIB = 128;
const MOST_CELLS = 20_000_000;
/** Excel's clocks are times of the day on which its calendar starts. */
const CLOCK_DAY = /^1899-12-3[01] /;

/** The library fills in every cell up to the furthest, so a small file could take any memory. */
function checkExtent(bytes: Bytes, content: Uint8Array, check: (size: number) => void): void {
  let [unpacked, cells] = [0, 0];
  const sheets = unzipSync(content, {
    filter({ name, originalSize }) {
      if (/\.(?:xml|rels)$/.test(name)) check((unpacked += originalSize));
      return /worksheets\/[^/]*\.xml$/.test(name);
    },
  });
  for (const xml of Object.values(sheets)) {
    let [rows, columns] = [0, 1];
    const places = new TextDecoder().decode(xml).matchAll(/\sr=["']([A-Z]{0,9})(\d+)/g);
    for (const [, letters, row] of places) {
      const column = letters.split('').reduce((sum, c) => 26 * sum + c.charCodeAt(0) - 64, 0);
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
    }
    cells += rows * columns;
  }
  if (cells > MOST_CELLS) {
    throw refusal(bytes, `a workbook is limited to ${MOST_CELLS} cells, empty ones included`);
  }
}

function spell(value: unknown): string {
  const cell = toCell(value);
  // A leading zero keeps 1.234 from looking like thousands.
  if (typeof cell === 'number') return String(cell).replace(/(?<=^-?)[1-9]\d{0,2}\.\d{3}$/, '0$&');
  return value instanceof Date ? cell.replace(CLOCK_DAY, '') : cell.replaceAll('"', "'");
}

export async function read(bytes: Bytes, options: ReadOptions) {
  const check = (size: number) =>
    checkSize(bytes, size, LARGEST_MIB, 'a workbook, unpacked,', 'save the sheet as CSV');
  check(bytes.size);
  const content = await bytes.read(0, bytes.size);
  const sheets = await parsing(bytes, 'an .xlsx workbook', () => {
    checkExtent(bytes, content, check);
    return readSheets(content);
  });
  const wanted = options.sheet?.toLowerCase();
  const filled = sheets.filter(({ data }) => data.length > 0);
  const numeric = filled.filter(({ data }) =>
    data.some((row) => row.some((value) => kindOf(spell(value)) === 'number')),
  );
  const usable = numeric.length > 0 ? numeric : filled;
  const found =
    wanted === undefined ? usable : sheets.filter(({ sheet }) => sheet.toLowerCase() === wanted);
  if (filled.length === 0) throw refusal(bytes, 'it holds no samples');
  if (found.length !== 1) {
    const names = usable.map(({ sheet }) => describe(sheet)).join(', ');
    const cause =
      wanted === undefined
        ? `it has ${usable.length} sheets`
        : `there is no sheet ${describe(options.sheet)}`;
    throw refusal(bytes, `${cause}; choose with --sheet: ${names}`);
  }
  const [{ data }] = found;
  const first = data.reduce((least, row) => {
    const own = row.findIndex((value) => value !== null);
    return own < 0 ? least : Math.min(least, own);
  }, Infinity);
  const lines = data.map((row) => row.slice(first).map(spell).join('\t'));
  const sheet = {
    ...toBytes(bytes.name, new TextEncoder().encode(lines.join('\n'))),
    lineWord: 'row',
  };
  const separator = data.some((row) => row.length > first + 1) ? '\t' : NONE;
  return { ...(await text.read(sheet, { ...options, separator })), separator: undefined };
}
