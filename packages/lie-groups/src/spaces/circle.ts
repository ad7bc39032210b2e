import { type Arithmetic, float64, type Point } from '@tswarp/core';
import { CANCELLED, dot, wholeTurns, wrap } from '../algebra.js';
import { checkChannels, groupFrames, type GroupSpace } from './group-space.js';
import { atan2, cosineAndSine } from './trigonometry.js';

const compose = <V>(x: Arithmetic<V>, [a]: Point<V>, [b]: Point<V>) => [wrap(x, x.add(a, b))];

const difference = <V>(x: Arithmetic<V>, [a]: Point<V>, [b]: Point<V>) => [wrap(x, x.sub(b, a))];

function inverseMean<V>(x: Arithmetic<V>, sums: Point<V>): V[] {
  return [x.ifLess(dot(x, sums, sums), CANCELLED, 0, x.sub(0, atan2(x, sums[1], sums[0])))];
}

/** One angle in radians. The cost is the square of the shorter way round. */
export const circle: GroupSpace = {
  name: 'circle',
  channels: 1,
  compose,
  difference,
  cost: (x, a, b) => x.square(difference(x, a, b)[0]),
  bound(x, [angle], [lower], [upper]) {
    const [toLower, toUpper] = [x.sub(lower, angle), x.sub(upper, angle)];
    const turns = wholeTurns(x, x.mul(x.add(toLower, toUpper), 0.5));
    return x.square(x.max(x.max(x.sub(toLower, turns), x.sub(turns, toUpper)), 0));
  },
  blend(x, from, to, share) {
    const step = x.mul(difference(x, from, to)[0], share);
    return { offset: compose(x, from, [step]), cost: x.square(step) };
  },
  frames: groupFrames(compose, (x, [angle]) => cosineAndSine(x, angle), inverseMean),
  check: (channels, name) => checkChannels(channels, 1, name),
  admit([values]) {
    // Wrapped, not unwound: a wheel's angle would outgrow float32, and differ from shard to shard.
    for (let i = 0; i < values.length; i++) values[i] = wrap(float64, values[i]);
  },
};
