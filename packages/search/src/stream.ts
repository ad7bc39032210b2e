import {
  type AnyStream,
  type Backend,
  type Recording,
  recordingsOf,
  type Space,
} from '@tswarp/core';
import { PreparedStream } from './prepare.js';
import { locate, type Span } from './shards/spans.js';

/** A series in memory, a recording, several of either as channels, or a prepared stream. */
export type Stream = AnyStream | PreparedStream;

const NAME = 'the stream';
/** A space judges a stream by this many runs of this many samples, spread over it. */
const PROBES = { count: 16, length: 256 };

/** The channels of a stream, as a space takes them. */
export class OpenStream {
  readonly length: number;
  readonly channelCount: number;
  private readonly channels: readonly Recording[];
  private readonly prepared?: PreparedStream;
  private readonly space?: Space;

  constructor(stream: Stream, space?: Space) {
    this.channels = recordingsOf(stream, NAME);
    this.length = this.channels[0].length;
    this.channelCount = this.channels.length;
    this.prepared = stream instanceof PreparedStream ? stream : undefined;
    this.space = space;
  }

  /** Refuses a stream that plainly does not hold the space's points. */
  async check(): Promise<void> {
    if (!this.space?.check) return;
    const length = Math.min(PROBES.length, Math.ceil(this.length / PROBES.count));
    const sample = this.channels.map(() => new Float64Array(PROBES.count * length));
    for (let probe = 0; probe < PROBES.count; probe++) {
      const start = Math.floor((probe * (this.length - length)) / (PROBES.count - 1));
      (await this.readRaw(start, start + length)).forEach((values, c) =>
        sample[c].set(values, probe * length),
      );
    }
    this.space.check(sample, NAME);
  }

  async read(start: number, end: number): Promise<Float64Array[]> {
    const channels = await this.readRaw(start, end);
    if (!this.space?.admit) return channels;
    const copies = channels.map((values) => values.slice());
    this.space.admit(copies);
    return copies;
  }

  /** Where any thread can read those samples, if they lie in a file just as they are needed. */
  locate(start: number, end: number): Span[] | undefined {
    if (this.space?.admit) return undefined;
    const spans = this.channels.map((channel) => locate(channel, start, end));
    return spans.every((span) => span !== undefined) ? spans : undefined;
  }

  retainOn(backend: Backend): Promise<void> | undefined {
    return this.prepared?.retainOn(backend);
  }

  private readRaw(start: number, end: number): Promise<Float64Array[]> {
    return Promise.all(this.channels.map(async (channel) => channel.read(start, end)));
  }
}
