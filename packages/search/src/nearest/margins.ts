// How far a backend's rounding can move a rooted path sum.
import {
  CEILING,
  type Column,
  type Precision,
  type Recipe,
  roundoff,
  type Session,
} from '@tswarp/core';
import type { Measuring } from '../measuring.js';
import { scaleQuery, type Scaling } from '../windows/scaled-query.js';
import { lengthOf, type Member } from './shortlist.js';

/** A device may stand 1e30 in for anything larger. */
const LARGEST_TOTAL = 2 ** 98;
/** A series that was clamped is farther than this from any query. */
const TRUSTED = 2 ** 28;
/** Covers squares that underflow in float32. */
const UNDERFLOW = 2 ** -50;
/** In a space with its own cost, whose float64 error is not known to the last bit. */
const CURVED_ROUNDOFF = 1e-10;

/** A tile subtracts before it scales, which overflows for queries that span all of float64. */
const LEAST_TILED_UNIT = 2 ** -900;

/** Around the values to upload: a tile takes its origin from the first, and is whole vectors long. */
export const SPARE = { before: 1, after: 3 };

const isModerate = (weight: number) => weight === 0 || Math.abs(Math.log2(weight)) <= 20;

/** Whether lower bounds and early abandoning apply, with an error that is bounded at this precision. */
export const isPrunable = (recipe: Recipe, precision: Precision): boolean =>
  recipe.properties.rootedPathSum === true &&
  recipe.parts.length === 1 &&
  recipe.bound !== undefined &&
  (recipe.weights?.every(isModerate) ?? precision === 'float64');

export function range(all: readonly Float64Array[]): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const values of all) {
    for (let i = 0; i < values.length; i++) {
      if (values[i] < least) least = values[i];
      if (values[i] > most) most = values[i];
    }
  }
  return [least, most];
}

/**
 * Narrowing moves a sample by at most `u` times its size, and a candidate's sample is no larger than
 * the query's plus their difference. So a path moves by at most `2u * peak` a cell, plus `u` of its
 * own length; the sums along it add a share that grows with the number of cells. Clamping only
 * brings a candidate nearer.
 */
export class Margins {
  private readonly scaling: Scaling;
  private readonly ceiling: number;
  private readonly roundoff: number;
  private readonly perCell: number;
  private readonly narrow: (value: number) => number;
  private readonly longestQuery: number;
  private slack = 0;
  private growth = 1;

  constructor(measuring: Measuring, queries: readonly Member[], precision: Precision) {
    const { weights } = measuring.recipe;
    const extremes = queries[0].channels.map((_, c) => {
      const [least, most] = range(queries.map(({ channels }) => channels[c]));
      return Float64Array.of(least / 2 + most / 2, least, most);
    });
    this.scaling = weights
      ? scaleQuery(measuring, extremes)
      : { origins: extremes.map(() => 0), unit: 1 };
    this.ceiling = weights ? CEILING : Infinity;
    this.roundoff = weights ? roundoff(precision) : CURVED_ROUNDOFF;
    const peaks = extremes.map((values, c) => {
      this.scale(values, c);
      return Math.max(1, ...values.map(Math.abs)) * Math.sqrt(weights?.[c] ?? 1);
    });
    this.perCell = 4 * this.roundoff * Math.hypot(...peaks) + UNDERFLOW * peaks.length;
    this.narrow = precision === 'float32' ? Math.fround : Number;
    this.longestQuery = queries.reduce((most, query) => Math.max(most, lengthOf(query)), 0);
  }

  /** Suits the margins to candidates of up to this length. */
  fit(length: number): void {
    const cells = length + this.longestQuery;
    this.slack = this.perCell * Math.sqrt(cells);
    this.growth = Math.exp((2 * cells + 64 + this.scaling.origins.length) * this.roundoff);
  }

  /** Turns samples, in place, into what the backend is to see. */
  private scale(values: Float64Array, channel: number): Float64Array {
    const { ceiling } = this;
    const { unit, origins } = this.scaling;
    const origin = origins[channel] * unit;
    for (let i = 0; i < values.length; i++)
      values[i] = Math.max(-ceiling, Math.min(values[i] * unit - origin, ceiling));
    return values;
  }

  /** The same on the backend, for samples between `SPARE` values. */
  upload(session: Session, samples: Float64Array, channel: number): Column {
    const { unit: factor, origins } = this.scaling;
    samples[0] = origins[channel];
    if (this.ceiling === Infinity || factor < LEAST_TILED_UNIT)
      return session.upload(this.scale(samples.slice(), channel));
    const pitch = samples.length - (samples.length % 4);
    const into = session.column(pitch);
    session.tile({ samples, tiles: 1, stride: pitch, pitch, anchor: 0, factor, into });
    return into;
  }

  /** The largest total that a series within this distance can be given. */
  limit(distance: number): number {
    const total = ((distance * this.scaling.unit + this.slack) * this.growth) ** 2;
    return total < LARGEST_TOTAL ? this.narrow(total) : Infinity;
  }

  leastDistance(total: number): number {
    const root = Math.sqrt(Math.min(total, LARGEST_TOTAL));
    return (root / this.growth - this.slack) / this.scaling.unit;
  }

  mostDistance(total: number): number {
    const root = Math.sqrt(total);
    return root < TRUSTED ? ((root + this.slack) * this.growth) / this.scaling.unit : Infinity;
  }
}
