import type { Appetite } from '@tswarp/core';

/**
 * How the windows of a stream lie in a backend's columns. A tile holds `stride` adjacent windows,
 * which all contain one sample, its anchor. Measured from that sample, every value of a window is
 * of the size of the window's own spread, whatever offsets and spikes the stream has elsewhere.
 */
export class Tiling {
  /** The samples in a window. */
  readonly length: number;
  /** The largest block of windows; a power of two that divides `stride`. */
  readonly group: number;
  /** The windows that share a sample, and those in a tile: more only where precision is to spare. */
  readonly run: number;
  readonly stride: number;
  /** The samples that a tile's windows cover. */
  readonly span: number;
  /** Further samples kept on each side, for the stream's envelope. */
  readonly margin: number;
  /** From one tile to the next, in a column. */
  readonly pitch: number;

  /** Without a margin, tiles share their samples: a window's position is then its start. */
  constructor(length: number, group: number, margin: number | undefined, runs = 1) {
    const roundUp = (count: number) => 4 * Math.ceil(count / 4);
    this.length = length;
    this.group = group;
    this.run = length - (length % group);
    this.stride = runs * this.run;
    this.span = this.stride + length - 1;
    this.margin = roundUp(margin ?? 0);
    this.pitch = margin === undefined ? this.stride : roundUp(this.span) + 2 * this.margin;
  }

  /** Where the window that starts at this sample begins in a column. */
  position(start: number): number {
    return Math.floor(start / this.stride) * this.pitch + this.margin + (start % this.stride);
  }

  start(position: number): number {
    return Math.floor(position / this.pitch) * this.stride + (position % this.pitch) - this.margin;
  }

  /** Of the first window of each tile. */
  firstPositions(tiles: number): Uint32Array {
    const positions = new Uint32Array(tiles);
    for (let tile = 0; tile < tiles; tile++) positions[tile] = tile * this.pitch + this.margin;
    return positions;
  }

  /** Of the first window of each run. */
  runPositions(tiles: number): Uint32Array {
    return new Uint32Array((tiles * this.stride) / this.run).map((_, k) =>
      this.position(k * this.run),
    );
  }

  /** The windows that fill columns of about this many values. */
  batch(values: number): number {
    return Math.max(1, Math.floor(values / this.pitch)) * this.stride;
  }

  /** The same, with enough tiles for an FFT to fill its lanes, two tiles in each. */
  batchForFft({ values, mostValues = values, jobs }: Appetite): number {
    const filling = 2 * jobs * this.pitch;
    return this.batch(
      filling > mostValues ? mostValues : filling * Math.max(1, Math.floor(values / filling)),
    );
  }
}
