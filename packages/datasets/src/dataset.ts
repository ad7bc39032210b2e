import type { Recording } from '@tswarp/core';
import type { Bytes } from './bytes.js';
import type { Scratch } from './scratch.js';

/** One series of a file. */
export interface Channel extends Recording {
  /** Empty if the file gives none. */
  readonly name: string;
  /** Samples a second, if the file states it. */
  readonly rate?: number;
  /** Its own times, in a file whose series do not share theirs. */
  readonly times?: Times;
  read(start: number, end: number): Promise<Float64Array>;
}

/** A column as the file has it, whether or not it holds values. */
export interface Column {
  readonly name: string;
  readonly role: 'values' | 'time' | 'index' | 'text' | 'empty';
  /** Values have one. So has a column whose role was only inferred: asking for it overrules that. */
  readonly channel?: Channel;
  /** Why the channel cannot be read, such as a word among its numbers. */
  readonly fault?: Error;
}

export interface Times {
  /** The time of a sample, as the file spells it. */
  at(index: number): Promise<string>;
  /** Rows a second, from the usual step among the first rows, if the unit of time is known. */
  rate(): number | undefined;
}

/** What a format makes of a file. */
export interface Contents {
  readonly columns: readonly Column[];
  readonly times?: Times;
  /** What the user should know of how the file was read. */
  readonly notes?: readonly string[];
  /** What divides the cells of a text table; a space stands for any run of them. */
  readonly separator?: string;
  /** Another way to read the file, offered when a column has to be chosen. */
  readonly advice?: string;
}

export interface Dataset extends Contents {
  readonly name: string;
  readonly format: string;
  /** The channels of the columns that hold values. */
  readonly channels: readonly Channel[];
  readonly notes: readonly string[];
}

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** All but `missing` settle what a table leaves open. */
export interface ReadOptions {
  /** A value that stands for a gap. */
  readonly missing?: number;
  /** One character. A space stands for any run of spaces and tabs. */
  readonly separator?: string;
  readonly decimal?: 'point' | 'comma';
  readonly dateOrder?: DateOrder;
  /** Whether the first line names the columns, where it could also be a row. */
  readonly header?: boolean;
  /** Leaves rows in the file's order, whatever their times. */
  readonly keepOrder?: boolean;
  /** Reads all numbers as one series, however many a line holds. */
  readonly flat?: boolean;
  /** The name of a workbook's sheet, if several hold numbers. */
  readonly sheet?: string;
  /** Where parsed text is kept; memory by default. */
  readonly scratch?: Scratch;
  readonly signal?: AbortSignal;
  /** Called with the share of a text file that has been parsed. */
  readonly onProgress?: (share: number) => void;
}

export interface Format {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Matches the first bytes, one character each. It counts before any extension. */
  readonly magic?: RegExp;
  /** Known only so that it can be refused by name. */
  readonly isRefused?: boolean;
  read(bytes: Bytes, options: ReadOptions): Promise<Contents>;
}

export const valuesColumn = (channel: Channel): Column => ({
  name: channel.name,
  role: 'values',
  channel,
});
