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
  readonly stride: number;
  /** The samples that a tile's windows cover. */
  readonly span: number;
  /** Further samples kept on each side, for the stream's envelope. */
  readonly margin: number;
  /** From one tile to the next, in a column. */
  readonly pitch: number;

  /** Without a margin, tiles share their samples: a window's position is then its start. */
  constructor(length: number, group: number, margin: number | undefined) {
    const roundUp = (count: number) => 4 * Math.ceil(count / 4);
    this.length = length;
    this.group = group;
    this.stride = length - (length % group);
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

  /** The windows that fill columns of about this many values. */
  batch(values: number): number {
    return Math.max(1, Math.floor(values / this.pitch)) * this.stride;
  }
}
