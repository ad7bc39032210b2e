import { describe, type InputError } from '@tswarp/core';
import { type Bytes, refusal } from '../bytes.js';
import { isEmpty } from './cells.js';
import { LONGEST_VALUE } from './kinds.js';
import type { Layout } from './layout.js';
import { isNumber, type Mark, parseNumber, parsePlain, provenMark } from './numbers.js';

/** A quantity with something around it, such as `12 kg`, `<0.5` or `(3.20)`. */
const NEAR_NUMBER = /^[^\w#]{0,2}\d[\d.,]*(?:[\s\p{L}°/%)-]{0,8}|,[\d.,e+-]+)$/u;

/** Reads one column's cells. A fault is kept, not thrown: it matters only if the column is used. */
export class CellReader {
  hasNumbers = false;
  readonly #bytes: Bytes;
  readonly #name: string;
  readonly #mark?: Mark;
  #isUnsure: boolean;
  #fault?: InputError;
  /** A fault, unless a later cell proves that the point marks decimals. */
  #doubt?: InputError;
  #words = 0;

  constructor(bytes: Bytes, { names, width, marks, unsure }: Layout, column: number) {
    this.#bytes = bytes;
    const name = names?.[column] ? describe(names[column]) : column;
    this.#name = width > 1 ? ` in column ${name}` : '';
    this.#mark = marks[column];
    this.#isUnsure = unsure[column];
  }

  get fault(): InputError | undefined {
    return this.#fault ?? this.#doubt;
  }

  read(cell: string | number, line: number): number {
    if (typeof cell === 'number') {
      this.hasNumbers ||= !Number.isNaN(cell);
      return cell;
    }
    const value = parsePlain(cell, this.#mark);
    if (Number.isNaN(value)) return this.#readOdd(cell, line);
    if (this.#isUnsure && cell.includes('.')) {
      this.#isUnsure = provenMark(cell) !== '.';
      this.#doubt = this.#isUnsure ? (this.#doubt ?? this.#refusal(cell, line)) : undefined;
    }
    this.hasNumbers = true;
    return value;
  }

  #readOdd(cell: string, line: number): number {
    // A column that has shown itself to be text needs no closer look.
    if (this.#words > 100 || isEmpty(cell)) return NaN;
    const value = cell.length > LONGEST_VALUE ? undefined : parseNumber(cell, this.#mark);
    if (value === undefined) {
      this.#words++;
      this.#fault ??= this.#refusal(cell, line);
    }
    this.hasNumbers ||=
      value === undefined
        ? NEAR_NUMBER.test(cell.trim().slice(0, LONGEST_VALUE))
        : !Number.isNaN(value);
    return value ?? NaN;
  }

  #refusal(cell: string, line: number): InputError {
    const cause =
      cell.length > LONGEST_VALUE || !isNumber(cell)
        ? 'is not a number; correct it, or leave the cell empty for a gap'
        : this.#mark
          ? `is not a number with a decimal ${this.#mark === ',' ? 'comma' : 'point'}, as the others are`
          : 'may have a decimal mark or a thousands separator; give --decimal point or --decimal comma';
    return refusal(this.#bytes, `${describe(cell.trim())}${this.#name} ${cause}`, line);
  }
}
