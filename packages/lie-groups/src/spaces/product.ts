import {
  type Arithmetic,
  checkOption,
  float64,
  type Frame,
  type Point,
  type Space,
  sum,
  vectors,
} from '@tswarp/core';
import { checkWeights, type Vector } from '../groups/group.js';
import { spreadGaps } from './admit.js';
import { checkChannels } from './group-space.js';

/** Takes the part of a list that belongs to factor `k`, given the length of each part. */
export function slicer(lengths: Vector): <T>(all: readonly T[], k: number) => T[] {
  const starts = [0];
  for (const length of lengths) starts.push(starts.at(-1)! + length);
  return (all, k) => all.slice(starts[k], starts[k + 1]);
}

/** Each factor's frame on its own channels. */
export function productFrame(frames: readonly Frame[], channels: Vector): Frame {
  const trials = frames.map((frame, k) =>
    frame.terms(
      float64,
      Array.from({ length: channels[k] }, () => 0),
    ),
  );
  const pointOf = slicer(channels);
  const sumsOf = slicer(trials.map((terms) => terms.length));
  const valuesOf = slicer(frames.map((frame, k) => frame.solve(float64, trials[k]).length));
  return {
    terms: (x, point) => frames.flatMap((frame, k) => frame.terms(x, pointOf(point, k))),
    solve: (x, sums) => frames.flatMap((frame, k) => frame.solve(x, sumsOf(sums, k))),
    apply: (x, point, values) =>
      frames.flatMap((frame, k) => frame.apply(x, pointOf(point, k), valuesOf(values, k))),
  };
}

function sharedFrames(spaces: readonly Space[]): Space['frames'] {
  const channels = spaces.map((space) => space.channels);
  const names = Object.keys(spaces[0].frames ?? {}).filter((name) =>
    spaces.every((space) => space.frames?.[name]),
  );
  return Object.fromEntries(
    names.map((name) => [
      name,
      productFrame(
        spaces.map((space) => space.frames![name]),
        channels,
      ),
    ]),
  );
}

/** The channels of each space in turn, at the weighted sum of their costs. Weights default to 1. */
export function product(spaces: readonly Space[], weights?: Vector): Space {
  const isValid =
    Array.isArray(spaces) &&
    spaces.length > 0 &&
    spaces.every((space) => typeof space?.cost === 'function');
  checkOption(isValid, 'spaces', 'a list of at least one space', spaces);
  const factors = weights ?? spaces.map(() => 1);
  checkWeights(factors, spaces.length);
  // Plain vectors stay plain, and keep their faster searches.
  if (spaces.every((space) => space.weights && !space.admit && !space.check && !space.frames)) {
    return vectors(
      spaces.flatMap((space, k) => space.weights!.map((weight) => weight * factors[k])),
    );
  }
  const part = slicer(spaces.map((space) => space.channels));
  const channels = spaces.reduce((total, space) => total + space.channels, 0);
  const weigh = <V>(x: Arithmetic<V>, costs: Point<V>) =>
    sum(
      x,
      costs.flatMap((cost, k) =>
        factors[k] === 0 ? [] : [factors[k] === 1 ? cost : x.mul(cost, factors[k])],
      ),
    );
  const bound: Space['bound'] = (x, point, lower, upper) =>
    weigh(
      x,
      spaces.map(
        (space, k) =>
          space.bound?.(x, part(point, k), part(lower, k), part(upper, k)) ?? x.constant(0),
      ),
    );
  const difference: Space['difference'] = (x, a, b) =>
    spaces.flatMap((space, k) => space.difference!(x, part(a, k), part(b, k)));
  const blend: Space['blend'] = (x, from, to, share) => {
    const blends = spaces.map((space, k) => space.blend!(x, part(from, k), part(to, k), share));
    return {
      offset: blends.flatMap(({ offset }) => offset),
      cost: weigh(
        x,
        blends.map(({ cost }) => cost),
      ),
    };
  };
  return {
    name: 'product',
    channels,
    cost: (x, a, b) =>
      weigh(
        x,
        spaces.map((space, k) => space.cost(x, part(a, k), part(b, k))),
      ),
    ...(spaces.some((space) => 'bound' in space) && { bound }),
    ...(spaces.every((space) => 'difference' in space && 'blend' in space) && {
      difference,
      blend,
    }),
    frames: sharedFrames(spaces),
    check(all, name) {
      checkChannels(all, channels, name);
      spaces.forEach((space, k) => space.check?.(part(all, k), `${name} (part ${k + 1})`));
    },
    admit(all) {
      // Before, so that no sign follows a point that is dropped; after, for the gaps that factors find.
      spreadGaps(all);
      spaces.forEach((space, k) => space.admit?.(part(all, k)));
      spreadGaps(all);
    },
  };
}
