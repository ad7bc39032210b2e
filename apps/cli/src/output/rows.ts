import { formatTable } from './table.js';

/** The header first. */
export type Rows = (string | number)[][];

export const shortNumber = (value: number) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));

/** The rows of a CSV report, for a terminal. */
export const formatRows = ([header, ...rows]: Rows): string =>
  formatTable(
    header.map((title, k) => ({
      title: String(title),
      isText: typeof rows[0]?.[k] === 'string',
      cells: rows.map(({ [k]: cell }) => (typeof cell === 'string' ? cell : shortNumber(cell))),
    })),
  );
