import { dim, printable } from './print.js';

export interface TableColumn {
  readonly title: string;
  readonly cells: readonly string[];
  /** Text goes to the left; numbers, the default, to the right. */
  readonly isText?: boolean;
  readonly style?: (text: string) => string;
}

export function formatTable(columns: readonly TableColumn[]): string {
  const padded = columns.map(({ title, cells, isText, style = (text) => text }, index) => {
    const texts = [title, ...cells].map(printable);
    const width = texts.reduce((most, text) => Math.max(most, text.length), 0);
    const isLast = index === columns.length - 1;
    const pad = (text: string) => (isText ? text.padEnd(isLast ? 0 : width) : text.padStart(width));
    return texts.map((text, row) => (row === 0 ? dim : style)(pad(text)));
  });
  return padded[0].map((_, row) => `${padded.map((texts) => texts[row]).join('  ')}\n`).join('');
}
