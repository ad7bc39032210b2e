import type { Band } from './band.js';
import { InputError } from './errors.js';

/** Lets a line that passes through a cell's centre count as doing so, despite rounding. */
const ROUNDING = 1e-9;

/**
 * The part of a band within Itakura's parallelogram: the cells that can be reached from both
 * corners at slopes between `1 / slope` and `slope`, relative to the ratio of the lengths.
 */
export function withinItakura(band: Band, slope: number): Band {
  const { rows, columns } = band;
  const [steep, shallow] = [(slope * columns) / rows, columns / rows / slope];
  const [from, to] = [band.from.slice(), band.to.slice()];
  for (let i = 0; i < rows; i++) {
    const [left, last] = [rows - 1 - i, columns - 1];
    from[i] = Math.max(from[i], Math.ceil(Math.max(shallow * i, last - steep * left) - ROUNDING));
    to[i] = Math.min(to[i], Math.floor(Math.min(steep * i, last - shallow * left) + ROUNDING) + 1);
    if (from[i] < to[i] && from[i] <= (i === 0 ? 0 : to[i - 1]) && (left > 0 || to[i] === columns))
      continue;
    throw new InputError(
      `an Itakura slope of ${slope} leaves no path between lengths ${rows} and ${columns}`,
    );
  }
  return { rows, columns, from, to };
}
