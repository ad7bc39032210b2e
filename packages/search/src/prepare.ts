import {
  type AnySeries,
  type Backend,
  channelsOf,
  InputError,
  type Recording,
  toSamples,
} from '@tswarp/core';

/** A stream for many queries: copied once, and kept on each device that searches it. */
export class PreparedStream {
  readonly length: number;
  readonly channels: readonly Recording[];
  private copies?: Float64Array[];
  private readonly releases = new Map<Backend, Promise<(() => void)[]>>();

  constructor(series: AnySeries) {
    this.copies = channelsOf(series, 'the stream').map((channel) =>
      channel instanceof Float64Array ? channel.slice() : toSamples(channel, 'the stream'),
    );
    this.length = this.copies[0].length;
    this.channels = this.copies.map(({ length }, c) => ({
      length,
      read: (start, end) => this.openCopies()[c].subarray(start, end),
    }));
  }

  /** Searches do this themselves; call it to have the upload done before the first. */
  async retainOn(backend: Backend): Promise<void> {
    if (!backend.retain) return;
    if (!this.releases.has(backend)) {
      this.releases.set(
        backend,
        Promise.all(this.openCopies().map((copy) => backend.retain!(copy))),
      );
    }
    await this.releases.get(backend)!.catch((error: unknown) => {
      this.releases.delete(backend);
      throw error;
    });
  }

  /** Frees the copies, on devices too. */
  close(): void {
    this.copies = undefined;
    for (const retaining of this.releases.values()) {
      retaining.then((all) => all.forEach((release) => release())).catch(() => {});
    }
    this.releases.clear();
  }

  private openCopies(): Float64Array[] {
    if (this.copies) return this.copies;
    throw new InputError('the prepared stream has been closed');
  }
}

export const prepare = (series: AnySeries): PreparedStream => new PreparedStream(series);
