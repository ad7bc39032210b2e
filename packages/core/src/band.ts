import { describe, InputError } from './errors.js';

/** A radius in samples (`12`), a share of the longer series (`'10%'`, `0.1`), or `'none'`. */
export type Window = number | `${number}%` | 'none';

/** The cells of a grid that a path may visit: in row `i`, the columns `[from[i], to[i])`. */
export interface Band {
  readonly rows: number;
  readonly columns: number;
  /** Neither array ever falls, and no row is empty. */
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/** `share * length` rounded down as on paper: 0.29 of 100 is 29, though the product is 28.999…. */
export function floorShare(share: number, length: number): number {
  return Math.floor(share * length * (1 + 4 * Number.EPSILON));
}

/** The radius in samples that a window gives a series of this length. */
export function windowRadius(window: Window, length: number): number {
  const widest = length - 1;
  if (window === 'none' || window === Infinity) return widest;
  if (typeof window === 'number' && window >= 0) {
    if (Number.isInteger(window)) return Math.min(window, widest);
    if (window < 1) return floorShare(window, length);
  }
  if (typeof window === 'string' && /^(\d+\.?\d*|\.\d+)%$/.test(window)) {
    const percent = parseFloat(window);
    if (percent <= 100) return Math.min(floorShare(percent / 100, length), widest);
  }
  throw new InputError(
    `window must be a whole number of samples, a fraction below 1, a percentage up to "100%" or "none", not ${describe(window)}`,
  );
}

/** How far `column - row` may go each way. It grows by the difference in length, so a path exists. */
export function bandReach(rows: number, columns: number, radius: number) {
  return {
    before: radius + Math.max(0, rows - columns),
    after: radius + Math.max(0, columns - rows),
  };
}

export function sakoeChibaBand(rows: number, columns: number, radius: number): Band {
  const { before, after } = bandReach(rows, columns, radius);
  const from = new Int32Array(rows);
  const to = new Int32Array(rows);
  for (let i = 0; i < rows; i++) {
    from[i] = Math.max(0, i - before);
    to[i] = Math.min(columns, i + after + 1);
  }
  return { rows, columns, from, to };
}

const transposed = /* @__PURE__ */ new WeakMap<Band, Band>();

/** The same cells with rows and columns swapped. A band is never changed, so this is worked out once. */
export function transposeBand(band: Band): Band {
  if (transposed.has(band)) return transposed.get(band)!;
  const { rows, columns, from, to } = band;
  const swapped = { from: new Int32Array(columns), to: new Int32Array(columns) };
  for (let j = 0, first = 0, end = 0; j < columns; j++) {
    while (first < rows && to[first] <= j) first++;
    while (end < rows && from[end] <= j) end++;
    swapped.from[j] = first;
    swapped.to[j] = end;
  }
  transposed.set(band, { rows: columns, columns: rows, ...swapped });
  return transposed.get(band)!;
}

export function cellCount({ rows, from, to }: Band): number {
  let cells = 0;
  for (let i = 0; i < rows; i++) cells += to[i] - from[i];
  return cells;
}
