import type { Appetite } from '@tswarp/core';

interface Layout {
  /** The samples in a window. */
  readonly length: number;
  /** The windows that share a sample, and those in a tile: more only where precision is to spare. */
  readonly run: number;
  readonly stride: number;

  /** From one tile to the next, in a column. */
  readonly pitch: number;
}

interface Wishes {
  /** The largest block of windows; a power of two that will divide the stride. */
  group?: number;
  /** The samples that will be pooled into one; a power of two, at most `group`. */
  cell?: number;

  runs?: number;
}

const roundUp = (count: number, unit: number) => unit * Math.ceil(count / unit);

/**
 * How the windows of a stream lie in a backend's columns. A tile holds `stride` adjacent windows,
 * which all contain one sample, its anchor. Measured from that sample, every value of a window is
 * of the size of the window's own spread, whatever offsets and spikes the stream has elsewhere.
 */
export class Tiling implements Layout {
  declare readonly length: number;
  declare readonly run: number;
  declare readonly stride: number;

  declare readonly pitch: number;
  /** The samples that a tile's windows cover. */
  readonly span: number;

  private constructor(layout: Layout) {
    Object.assign(this, layout);
    this.span = layout.stride + layout.length - 1;
  }

  /** Each tile has its own copy of its samples. */
  static anchored(length: number, { group = 1, cell = 1, runs = 1 }: Wishes = {}) {
    const run = length - (length % group);
    const stride = runs * run;
    const pitch = roundUp(stride + length - 1, 4 * cell);
    return new Tiling({ length, run, stride, pitch });
  }

  /** Tiles share their samples, so a window's position is its start. */
  static shared(length: number): Tiling {
    return new Tiling({ length, run: length, stride: length, pitch: length });
  }

  /** In cells of this many samples. A window is then the cells under as many adjacent windows. */
  pooled(cell: number): Tiling {
    const [run, stride, pitch] = [this.run, this.stride, this.pitch].map((count) => count / cell);
    const length = Math.ceil((this.length + cell - 1) / cell);
    return new Tiling({ length, run, stride, pitch });
  }

  /** Where the window that starts at this sample begins in a column. */
  position(start: number): number {
    return Math.floor(start / this.stride) * this.pitch + (start % this.stride);
  }

  tile(position: number): number {
    return Math.floor(position / this.pitch);
  }

  start(position: number): number {
    return this.tile(position) * this.stride + (position % this.pitch);
  }

  /** Of the first window of each tile. */
  firstPositions(tiles: number): Uint32Array {
    const positions = new Uint32Array(tiles);
    for (let tile = 0; tile < tiles; tile++) positions[tile] = tile * this.pitch;
    return positions;
  }

  /** The same for the tiles that hold any of these positions, in order. */
  tilesOf(positions: Uint32Array, tiles: number): Uint32Array {
    const isHeld = new Uint8Array(tiles);
    for (let k = 0, first = 0, end = 0; k < positions.length; k++) {
      if (positions[k] >= first && positions[k] < end) continue;
      const tile = this.tile(positions[k]);
      isHeld[tile] = 1;
      first = tile * this.pitch;
      end = first + this.pitch;
    }
    const held = new Uint32Array(tiles);
    let count = 0;
    for (let tile = 0; tile < tiles; tile++) {
      if (isHeld[tile]) held[count++] = tile * this.pitch;
    }
    return held.subarray(0, count);
  }

  /** Of the first window of each run in these tiles. */
  runsOf(tiles: Uint32Array): Uint32Array {
    const runs = this.stride / this.run;
    if (runs === 1) return tiles;
    return new Uint32Array(tiles.length * runs).map(
      (_, k) => tiles[Math.floor(k / runs)] + (k % runs) * this.run,
    );
  }

  /** The windows that fill columns of about this many values. */
  batch(values: number): number {
    return Math.max(1, Math.floor(values / this.pitch)) * this.stride;
  }

  /** The same, with enough tiles for an FFT to fill its lanes, two tiles in each. */
  batchForFft({ values, mostValues = values, jobs }: Omit<Appetite, 'cells'>): number {
    const filling = 2 * jobs * this.pitch;
    return this.batch(
      filling > mostValues ? mostValues : filling * Math.max(1, Math.floor(values / filling)),
    );
  }
}
