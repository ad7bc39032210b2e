import {
  type Backend,
  InputError,
  type Recording,
  type Series,
  toRecording,
  toSamples,
} from '@tswarp/core';

/** A stream for many queries: copied once, and kept on each device that searches it. */
export class PreparedStream implements Recording {
  readonly length: number;
  private samples?: Float64Array;
  private readonly releases = new Map<Backend, Promise<() => void>>();

  constructor(series: Series) {
    const samples = toSamples(series, 'the stream');
    this.samples = samples === series ? samples.slice() : samples;
    this.length = samples.length;
  }

  read(start: number, end: number): Float64Array {
    if (!this.samples) throw new InputError('the prepared stream has been closed');
    return this.samples.subarray(start, end);
  }

  /** Searches do this themselves; call it to have the upload done before the first. */
  async retainOn(backend: Backend): Promise<void> {
    if (!backend.retain) return;
    if (!this.releases.has(backend))
      this.releases.set(backend, backend.retain(this.read(0, this.length)));
    await this.releases.get(backend)!.catch((error: unknown) => {
      this.releases.delete(backend);
      throw error;
    });
  }

  /** Frees the copies, on devices too. */
  close(): void {
    this.samples = undefined;
    for (const retaining of this.releases.values())
      retaining.then((release) => release()).catch(() => {});
    this.releases.clear();
  }
}

export const prepare = (series: Series): PreparedStream => new PreparedStream(series);

export type Stream = Series | Recording;

export const openStream = (stream: Stream): Recording => toRecording(stream, 'the stream');
