import { checkOption, InputError, refuseUnknownOptions } from '@tswarp/core';
import {
  type Collection,
  type ComparisonOptions,
  nearestIndices,
  type Nearest,
} from '@tswarp/search';
import { COMPARISON_OPTIONS } from '@tswarp/search/nearest-engine';

export interface Labelled<Label> {
  readonly series: Collection;
  /** One for each series. Labels are the same if they are `===`. */
  readonly labels: readonly Label[];
}

export interface ClassifyOptions extends ComparisonOptions {
  /** How many of the nearest series vote; 1 by default. */
  neighbors?: number;
}

export interface Classification<Label> extends Omit<Nearest, 'neighbors'> {
  /** For each series, the training series that voted, nearest first. */
  indices: number[][];
  predictions: Label[];
}

export const CLASSIFY_OPTIONS = ['neighbors', ...COMPARISON_OPTIONS];

/** `spare` series of the training set cannot vote. */
export function checkTraining(train: Labelled<unknown>, neighbors: number, spare = 0): void {
  if (!Array.isArray(train?.series) || !Array.isArray(train.labels))
    throw new InputError('the training set must be { series, labels }, two arrays');
  const { length } = train.series;
  if (length !== train.labels.length)
    throw new InputError(`the training set has ${length} series and ${train.labels.length} labels`);
  if (length <= spare) throw new InputError(`the training set needs at least ${spare + 1} series`);
  const isValid = Number.isInteger(neighbors) && neighbors >= 1 && neighbors <= length - spare;
  checkOption(isValid, 'neighbors', `a whole number from 1 to ${length - spare}`, neighbors);
}

/** The most frequent label. Of several, the one with the nearest series. */
export function vote<Label>(indices: readonly number[], labels: readonly Label[]): Label {
  if (indices.length === 1) return labels[indices[0]];
  const counts = new Map<Label, number>();
  for (const index of indices) counts.set(labels[index], (counts.get(labels[index]) ?? 0) + 1);
  return [...counts].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}

export const countWrong = <Label>(predictions: readonly Label[], truth: readonly Label[]): number =>
  predictions.filter((label, k) => label !== truth[k]).length;

/** k-nearest-neighbour classification, with any measure and space. */
export async function classify<Label>(
  train: Labelled<Label>,
  series: Collection,
  options: ClassifyOptions = {},
): Promise<Classification<Label>> {
  refuseUnknownOptions(options, CLASSIFY_OPTIONS, 'classify');
  const { neighbors: top = 1, ...comparison } = options;
  checkTraining(train, top);
  const found = await nearestIndices(train.series, series, { ...comparison, top });
  return { predictions: found.indices.map((some) => vote(some, train.labels)), ...found };
}
