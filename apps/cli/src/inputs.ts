import { InputError, type Recording } from '@tswarp/core';
import { type Channel, chooseChannels, hasColumns, type ReadOptions } from '@tswarp/datasets';
import { type DatasetFile, openDataset } from '@tswarp/datasets/node';
import { type ReadingFlags, readingSettings, textFlagIn } from './options/reading.js';
import type { Range } from './options/values.js';
import { printable } from './output/print.js';
import { withProgress } from './output/progress.js';
import { Stopwatch } from './stopwatch.js';

/** Up to here a stream is loaded whole; a longer one is read as the work reaches it. */
const MOST_LOADED = 1 << 22;
/** A query or a whole series must fit in memory. */
const LONGEST_SERIES = 1 << 27;

export interface Source {
  readonly file: DatasetFile;
  readonly channel: Channel;
}

/** The files that one run of a command reads, and the time that this takes. */
export class Inputs {
  readonly #flags: ReadingFlags;
  readonly #settings: ReadOptions;
  readonly #files = new Map<string, DatasetFile>();
  readonly #stopwatch = new Stopwatch();

  /** `fixed` is what the command itself asks of the readers. */
  constructor(flags: ReadingFlags, fixed: ReadOptions = {}) {
    this.#flags = flags;
    this.#settings = { ...readingSettings(flags), ...fixed };
  }

  get paths(): string[] {
    return [...this.#files.values()].flatMap(({ paths }) => paths);
  }

  get notes(): string[] {
    return [...this.#files.values()].flatMap(({ notes }) => notes);
  }

  /** A path is read once, however often it is named. */
  async open(path: string): Promise<DatasetFile> {
    const read = () =>
      withProgress(`Reading ${printable(path)}`, (onProgress) =>
        openDataset(path, { ...this.#settings, onProgress }),
      );
    const file = this.#files.get(path) ?? (await this.#stopwatch.reading(read));
    this.#files.set(path, file);
    return file;
  }

  choose(file: DatasetFile, columns = this.#flags.columns): Source {
    return { file, channel: onlyChannel(file, columns) };
  }

  /** For a second file, which may hold just the one column, under any name. */
  chooseLike(file: DatasetFile, own?: string): Source {
    const { columns } = this.#flags;
    if (own !== undefined || columns === undefined) return this.choose(file, own);
    const isPlain = file.channels.length === 1 && !hasColumns(file, columns);
    return { file, channel: onlyChannel(file, isPlain ? undefined : columns) };
  }

  /** A stream, gaps and all. */
  async recording({ channel }: Source): Promise<Float64Array | Recording> {
    const read = (start: number, end: number) =>
      this.#stopwatch.reading(() => channel.read(start, end));
    const { length } = channel;
    return length <= MOST_LOADED ? read(0, length) : { length, read };
  }

  /** A query or a whole series, where a gap is an error. */
  async gapless({ file, channel }: Source, range?: Range): Promise<Float64Array> {
    const { start, end } = range ?? { start: 0, end: channel.length };
    const refuse = (cause: string) => new InputError(`${file.name}: ${cause}`);
    if (end > channel.length) {
      throw refuse(`it has ${channel.length} samples, too few for the range ${start}:${end}`);
    }
    if (end - start > LONGEST_SERIES) {
      throw refuse(`a query or a whole series is limited to ${LONGEST_SERIES} samples`);
    }
    const samples = await this.#stopwatch.reading(() => channel.read(start, end));
    const gap = samples.findIndex((value) => !Number.isFinite(value));
    if (gap < 0) return samples;
    throw refuse(`there is a gap at index ${start + gap}, and only a stream may have gaps`);
  }

  /** Runs what follows the reading, and says how long both took. */
  async compute<T extends object>(work: () => Promise<T>) {
    const unused = textFlagIn(this.#flags);
    const files = [...this.#files.values()];
    if (unused && !files.some(({ format }) => format === 'text')) {
      throw new InputError(`${unused} is for text files, and no input is one`);
    }
    return { ...(await this.#stopwatch.computing(work)), seconds: this.#stopwatch.seconds };
  }
}

function onlyChannel(file: DatasetFile, columns?: string): Channel {
  const [channel, ...others] = chooseChannels(file, columns);
  if (others.length === 0) return channel;
  throw new InputError(`--columns names ${others.length + 1} columns of ${file.name}; choose one`);
}
