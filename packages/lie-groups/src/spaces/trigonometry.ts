import { type Arithmetic, polynomial } from '@tswarp/core';
import { normalize, wrap } from '../algebra.js';

// 16 asin²(√s / 2) = s (4 + s F(s)). These are the factor, zeros and poles of the rational F that
// makes the relative error of the whole smallest on [0, 2], by Remez exchange at 50 digits: 2e-15.
// As a product it takes no more operations than Horner's rule, fewer of them wait on others, and
// nothing cancels in float32.
const FACTOR = -3.651391480126351;
const ZEROS = [4.283378447028057, 5.420935366209475, 9.083757344787232, 28.335965135623304];
const POLES = [
  4.200712084423326, 4.931973420701074, 6.781659223661847, 12.151607229603318, 38.34692400100882,
];

function productOf<V>(x: Arithmetic<V>, factors: readonly V[]): V {
  if (factors.length === 1) return factors[0];
  const half = factors.length >> 1;
  return x.mul(productOf(x, factors.slice(0, half)), productOf(x, factors.slice(half)));
}

/** The squared angle between rotations whose squared chord is `s`, from 0 to 2. At least `4 s`. */
export function squaredAngle<V>(x: Arithmetic<V>, s: V): V {
  const from = (root: number) => x.sub(s, root);
  const above = productOf(x, [x.mul(s, FACTOR), ...ZEROS.map(from)]);
  return x.mul(s, x.add(4, x.div(above, productOf(x, POLES.map(from)))));
}

/** For a direction that is not zero. */
export function atan2<V>(x: Arithmetic<V>, sine: V, cosine: V): V {
  const [across, up] = normalize(x, [x.abs(cosine), sine]);
  const chord = x.add(x.square(x.sub(1, across)), x.square(up));
  const acute = x.mul(x.sqrt(squaredAngle(x, chord)), 0.5);
  const size = x.ifLess(cosine, 0, x.sub(Math.PI, acute), acute);
  return x.ifLess(sine, 0, x.sub(0, size), size);
}

export function cosineAndSine<V>(x: Arithmetic<V>, angle: V): V[] {
  const half = x.mul(wrap(x, angle), 0.5);
  const [cosine, sineOverHalf] = [0, 1].map((firstPower) => {
    const series = [1];
    for (let n = firstPower + 2; n < 22; n += 2) series.push(-series.at(-1)! / (n * (n - 1)));
    return polynomial(x, x.square(half), series);
  });
  const sine = x.mul(half, sineOverHalf);
  return [x.sub(x.square(cosine), x.square(sine)), x.mul(x.add(sine, sine), cosine)];
}
