import type { Column, Jobs } from './column.js';
import type {
  CorrelateTask,
  FoldTask,
  GlideTask,
  GridTask,
  MapTask,
  PoolTask,
  ScanTask,
  SelectTask,
  TileTask,
  WalkTask,
} from './tasks.js';

export type Precision = 'float32' | 'float64';

/** Rounding to a precision moves a number by at most this share of it. */
export const roundoff = (precision: Precision): number =>
  precision === 'float32' ? 2 ** -24 : 2 ** -53;

/** Owns loops and memory. It knows no measure and holds no policy. */
export interface Backend {
  readonly name: string;
  /** Starts a piece of work. A backend with one precision gives that, whatever is wanted. */
  open(wanted: Precision): Promise<Session>;
  /**
   * Keeps a stream on the device until the returned function is called, so that `tile` need not
   * upload it, or any subarray of it, again. The caller does not change it meanwhile.
   */
  retain?(samples: Float64Array): Promise<() => void>;
}

export interface Memory {
  /** Its values are undefined until they are written. */
  column(length: number): Column;
  upload(values: ArrayLike<number>): Column;
  jobs(positions: ArrayLike<number>): Jobs;
  /** The returned function frees everything that was made since this call. */
  scope(): () => void;
}

/** Schedules take effect in the order of the calls, though a device may run them later. */
export interface Schedules {
  tile(task: TileTask): void;
  scan(task: ScanTask): void;
  pool(task: PoolTask): void;
  map(task: MapTask): void;
  fold(task: FoldTask): void;
  grid(task: GridTask): void;
  glide(task: GlideTask): void;
  walk(task: WalkTask): void;
  correlate(task: CorrelateTask): void;
  select(task: SelectTask): Promise<Jobs>;
}

/** The sizes of work that a backend likes. */
export interface Appetite {
  /** The values in a column. Twelve such columns must fit in its memory. */
  readonly values: number;
  /** What a column may grow to, where that gives its lanes a tile each. */
  readonly mostValues?: number;
  /** The jobs that it runs side by side: fewer take as long. */
  readonly jobs: number;
  /** The cells of grid work between two reads, for some tens of milliseconds. */
  readonly cells: number;
}

/** One caller's memory and schedules. After any failure, every read and `select` rejects. */
export interface Session extends Memory, Schedules {
  readonly precision: Precision;
  readonly appetite: Appetite;
  /** A copy, once all earlier work is done. */
  read(column: Column): Promise<Float32Array | Float64Array>;
  positions(jobs: Jobs): Promise<Uint32Array>;
  close(): void;
}

/** Float64 memory on the calling thread, for calls that must return at once, such as `dtw(a, b)`. */
export interface InlineMemory extends Memory {
  /** The column itself, until more memory is taken. */
  view(column: Column): Float64Array;
}
