import { InputError, type Recording, toRecording } from '@tswarp/core';
import {
  type Channel,
  chooseChannels,
  chooseStream,
  type CollectionOptions,
  findSensors,
  hasColumns,
  type Member,
  type ReadOptions,
  type Stream,
} from '@tswarp/datasets';
import {
  type CollectionFile,
  type DatasetFile,
  openCollection,
  openDataset,
} from '@tswarp/datasets/node';
import type { SharedFile } from '@tswarp/distributed';
import { type ReadingFlags, readingSettings, refuseUnusedFlags } from './options/reading.js';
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

/** One or many channels of a file; `channel` is the first. */
export interface ManySource extends Source, Stream {}

/** What a command knows of a collection before it is read. */
type Needs = { needsLabels?: boolean; length?: number };

export const channelsOf = (series: Member) => ('channels' in series ? series.channels : [series]);

export const lengthOf = (series: Member) => channelsOf(series)[0].length;

const oneOrMany = <T>(channels: T[]) => (channels.length === 1 ? channels[0] : { channels });

/** The files that one run of a command reads, and the time that this takes. */
export class Inputs {
  readonly #flags: ReadingFlags;
  readonly #settings: ReadOptions;
  readonly #files = new Map<string, DatasetFile>();
  readonly #collections = new Map<string, CollectionFile>();
  readonly #notes: string[] = [];
  readonly stopwatch: Stopwatch;
  readonly #closedFormats = new Set<string>();
  readonly #expectations = new Map<CollectionFile, CollectionOptions['expected']>();
  readonly #among?: { many: Inputs; path: string };

  /** `fixed` is what the command itself asks of the readers. */
  constructor(
    flags: ReadingFlags,
    fixed: ReadOptions = {},
    among?: { many: Inputs; path: string },
  ) {
    this.#flags = flags;
    this.#settings = { ...readingSettings(flags), ...fixed };
    this.#among = among;
    this.stopwatch = new Stopwatch(among && among.many.stopwatch);
  }

  get #opened() {
    return [...this.#files.values(), ...this.#collections.values()];
  }

  get paths(): string[] {
    return this.#opened.flatMap(({ paths }) => paths);
  }

  get notes(): string[] {
    return [...new Set([...this.#opened.flatMap(({ notes }) => notes), ...this.#notes])];
  }

  /** Gives one recording of many its own inputs, and closes it afterwards. Other files stay open. */
  async during<T>(path: string, work: (own: Inputs) => Promise<T>): Promise<T> {
    const own = new Inputs(this.#flags, this.#settings, { many: this, path });
    const result = await work(own);
    const file = own.#files.get(path)!;
    this.#closedFormats.add(file.format);
    file.close();
    return result;
  }

  /** Runs the work on all recordings, and says how long that took. */
  async overAll(work: () => Promise<void>) {
    await this.stopwatch.computing(work);
    this.refuseUnusedFlags();
    return this.stopwatch.seconds;
  }

  /** An open file, and how it was read, for other machines to do the same. */
  shared<File extends DatasetFile | CollectionFile>(opened: File): SharedFile<File> {
    const { columns, space, quaternionOrder, labels } = this.#flags;
    const expected = this.#expectations.get(opened as CollectionFile);
    const choice = { columns, space, quaternionOrder, ...(expected && { labels, expected }) };
    return { ...this.#settings, ...choice, path: opened.paths[0], opened };
  }

  /** A path is read once, however often it is named. */
  async open(path: string): Promise<DatasetFile> {
    const read = () =>
      withProgress(`Reading ${printable(path)}`, (onProgress) =>
        openDataset(path, { ...this.#settings, onProgress }),
      );
    const shared = this.#among?.path === path ? undefined : this.#among?.many;
    const file =
      this.#files.get(path) ?? (await (shared?.open(path) ?? this.stopwatch.reading(read)));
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

  /** The channels that `--columns` and `--space` ask for. */
  chooseMany(file: DatasetFile): Promise<ManySource> {
    return this.#chooseMany(file, this.#flags.columns);
  }

  /** For a second file, which may hold just the channels needed, under any names. */
  chooseManyLike(file: DatasetFile, own?: string): Promise<ManySource> {
    const { columns, space = 'real' } = this.#flags;
    if (own !== undefined || columns === undefined || hasColumns(file, columns)) {
      return this.#chooseMany(file, own ?? columns);
    }
    const count = columns.split(',').length;
    const isPlain =
      space === 'real'
        ? file.channels.length === count &&
          (count === 1 || file.channels.every(({ name }) => !name))
        : findSensors(file).every((name) => !name);
    return this.#chooseMany(file, isPlain ? 'all' : columns);
  }

  async #chooseMany(file: DatasetFile, columns?: string): Promise<ManySource> {
    const { space, quaternionOrder } = this.#flags;
    const stream = await chooseStream(file, { columns, space, quaternionOrder });
    this.#notes.push(...stream.notes);
    return { ...stream, file, channel: stream.channels[0] };
  }

  /** As `recording`; several channels come as `{channels}`. */
  async recordingOfMany({ file, channels }: ManySource) {
    const isLoaded = channels.length * channels[0].length <= MOST_LOADED;
    if (channels.length === 1) return this.recording({ file, channel: channels[0] });
    const recordings: Recording[] = [];
    for (const channel of channels) {
      const read = this.#timedRead(channel);
      const { length } = channel;
      recordings.push(isLoaded ? toRecording(await read(0, length), file.name) : { length, read });
    }
    return { channels: recordings };
  }

  /** As `gapless`; several channels come as `{channels}`. */
  async gaplessOfMany({ file, channels }: ManySource, range?: Range): Promise<Member> {
    const samples = [];
    for (const channel of channels) samples.push(await this.gapless({ file, channel }, range));
    return oneOrMany(samples);
  }

  /** Many series, gaps and all. An earlier collection helps to tell labels from samples. */
  async collectionWithGaps(
    path: string,
    { needsLabels = false, length }: Needs = {},
  ): Promise<CollectionFile> {
    const { columns, space, quaternionOrder, labels } = this.#flags;
    const [earlier] = this.#collections.values();
    const lengths = new Set(earlier?.series.map(lengthOf));
    const expected = {
      isLabelled: needsLabels,
      length: lengths.size === 1 ? [...lengths][0] : length,
    };
    const options = { ...this.#settings, columns, space, quaternionOrder, labels, expected };
    const read = () =>
      withProgress(`Reading ${printable(path)}`, (onProgress) =>
        openCollection(path, { ...options, onProgress }),
      );
    const file = this.#collections.get(path) ?? (await this.stopwatch.reading(read));
    this.#collections.set(path, file);
    if (!this.#expectations.has(file)) this.#expectations.set(file, expected);
    if (file.labels || !needsLabels) return file;
    throw new InputError(`${file.name}: it has no labels; if a column holds them, give --labels`);
  }

  /** Whole series, where a gap is an error. */
  async collection(path: string, needs: Needs = {}): Promise<CollectionFile> {
    const file = await this.collectionWithGaps(path, needs);
    file.series.forEach((series, index) => {
      for (const samples of channelsOf(series)) {
        const gap = firstGap(samples);
        if (gap < 0) continue;
        throw new InputError(`${file.name}: series ${index} has a gap at index ${gap}`);
      }
    });
    return file;
  }

  /** A stream, gaps and all. */
  async recording({ channel }: Source): Promise<Float64Array | Recording> {
    const read = this.#timedRead(channel);
    const { length } = channel;
    return length <= MOST_LOADED ? read(0, length) : { length, read };
  }

  /** It keeps the channel's `locate`, by which threads read for themselves as they compute. */
  #timedRead(channel: Channel) {
    const read = (start: number, end: number) =>
      this.stopwatch.reading(() => channel.read(start, end));
    return Object.assign(read, (channel as { read: object }).read);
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
    const samples = await this.stopwatch.reading(() => channel.read(start, end));
    const gap = firstGap(samples);
    if (gap < 0) return samples;
    throw refuse(`there is a gap at index ${start + gap}, and only a stream may have gaps`);
  }

  /** `others` are inputs that the command reads itself. */
  refuseUnusedFlags(others: readonly { format: string }[] = []): void {
    if (this.#among) return;
    const closed = [...this.#closedFormats].map((format) => ({ format }));
    refuseUnusedFlags(this.#flags, [...this.#opened, ...closed, ...others]);
  }

  /** Runs what follows the reading, and says how long both took. */
  async compute<T extends object>(work: () => Promise<T>) {
    this.refuseUnusedFlags();
    return { ...(await this.stopwatch.computing(work)), seconds: this.stopwatch.seconds };
  }
}

function firstGap(samples: Float64Array): number {
  for (let i = 0; i < samples.length; i++) if (!Number.isFinite(samples[i])) return i;
  return -1;
}

function onlyChannel(file: DatasetFile, columns?: string): Channel {
  const [channel, ...others] = chooseChannels(file, columns);
  if (others.length === 0) return channel;
  throw new InputError(`--columns names ${others.length + 1} columns of ${file.name}; choose one`);
}
