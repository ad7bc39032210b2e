import { checkOption, float64, InputError } from '@tswarp/core';
import { alignment, plus, scale } from '../algebra.js';

export type Vector = readonly number[];

/** A group whose elements are `G`, in float64. */
export interface LieGroup<G> {
  /** The length of a tangent. */
  readonly dimension: number;
  readonly identity: G;
  /** `b`, then `a`. */
  compose(this: void, a: G, b: G): G;
  invert(this: void, element: G): G;
  act(this: void, element: G, point: Vector): Vector;
  exp(this: void, tangent: Vector): G;
  /** The tangent that turns the shorter way round. */
  log(this: void, element: G): Vector;
  /** At constant speed, from `a` at 0 to `b` at 1. */
  slerp(this: void, a: G, b: G, share: number): G;
  /** The normalised linear mean. The weights are equal by default. */
  mean(this: void, elements: readonly G[], weights?: Vector): G;
  /** The same movement, written without jumps of sign or of a whole turn. */
  continuous(this: void, elements: readonly G[]): G[];
}

/** A group of rigid motions. Its tangents are a rotation vector, then a velocity. */
export interface RigidGroup<G> extends LieGroup<G> {
  /** The rotation vector, then the translation as it is. */
  kineticLog(this: void, element: G): Vector;
}

type Basics<G> = Omit<LieGroup<G>, 'slerp' | 'mean' | 'continuous'> & {
  /** Given weights that sum to 1. */
  mean(elements: readonly G[], shares: Vector): G;
  /** The way to write `element` that is nearest to `reference`. */
  nearest(this: void, reference: G, element: G): G;
};

export function checkWeights(weights: Vector, count: number, name = 'weights'): void {
  const isValid =
    Array.isArray(weights) &&
    weights.length === count &&
    weights.every((weight) => Number.isFinite(weight) && weight >= 0) &&
    weights.some(Boolean);
  if (!isValid) throw new InputError(`${name} must be ${count} numbers from 0 up, not all 0`);
}

export function checkNumbers(values: Vector, count: number, name: string): void {
  const isValid = values?.length === count && [...values].every(Number.isFinite);
  checkOption(isValid, name, `${count} finite numbers`, values);
}

export function defineGroup<G>({ nearest, ...basics }: Basics<G>): LieGroup<G> {
  const { compose, invert, exp, log } = basics;
  return {
    ...basics,
    slerp: (a, b, share) => compose(a, exp(scale(float64, log(compose(invert(a), b)), share))),
    mean(elements, weights = elements.map(() => 1)) {
      if (elements.length === 0) throw new InputError('a mean needs at least one element');
      checkWeights(weights, elements.length);
      const total = weights.reduce((a, b) => a + b);
      return basics.mean(
        elements,
        weights.map((weight) => weight / total),
      );
    },
    continuous(elements) {
      let last: G | undefined;
      return elements.map((element) => {
        const next = last === undefined ? element : nearest(last, element);
        if ([next].flat().every(Number.isFinite) && !isZeroQuaternion(next)) last = next;
        return next;
      });
    },
  };
}

const isZeroQuaternion = (element: unknown) => Array.isArray(element) && !element.some(Boolean);

/** For quaternions and dual quaternions. */
export const nearestSign = (reference: Vector, element: Vector): Vector =>
  scale(float64, element, alignment(float64, reference.slice(0, 4), element.slice(0, 4)));

/** Each term takes the sign of the sum so far, so the terms never cancel. */
export const alignedSum = (elements: readonly Vector[], shares: Vector): Vector =>
  elements
    .map((element, i): Vector => scale(float64, element, shares[i]))
    .reduce((total, term) => plus(float64, total, nearestSign(total, term)));
