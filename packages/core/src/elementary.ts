// WebAssembly has no exp or log, and WGSL's are loose: these are polynomials over `Arithmetic`,
// good to a few roundings in either precision.
import type { Arithmetic } from './arithmetic.js';

/** `coefficients[0] + coefficients[1] * t + …`, in pairs (Estrin), so that few steps wait on others. */
export function polynomial<V>(x: Arithmetic<V>, t: V, coefficients: readonly (V | number)[]): V {
  if (coefficients.length === 2) return x.add(coefficients[0], x.mul(coefficients[1], t));
  const pairs = [];
  for (let i = 0; i < coefficients.length; i += 2) {
    const [even, odd] = coefficients.slice(i, i + 2);
    pairs.push(odd === undefined ? even : x.add(even, x.mul(odd, t)));
  }
  return polynomial(x, x.square(t), pairs);
}

/** ln 2 in two parts; the first is so short that its multiples are exact. */
const [LN2_HIGH, LN2_LOW] = [0.693359375, -2.1219444005469057e-4];

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** 2 to the power of `sign` times a value from -1/2 to 1/2. */
export function smallPowerOfTwo<V>(x: Arithmetic<V>, value: V, sign = 1): V {
  const series = Array.from({ length: 13 }, (_, n) => (sign * Math.LN2) ** n / factorial(n));
  return polynomial(x, value, series);
}

export function exp<V>(x: Arithmetic<V>, value: V): V {
  const clamped = x.min(x.max(value, -750), 750);
  const k = x.round(x.mul(clamped, Math.LOG2E));
  const rest = x.sub(x.sub(clamped, x.mul(k, LN2_HIGH)), x.mul(k, LN2_LOW));
  return x.mul(smallPowerOfTwo(x, x.mul(rest, Math.LOG2E)), x.powerOfTwo(k));
}

/** A positive value in the normal range is `2 ** k * Math.exp(rest)`, with `rest` near 0. */
function splitLog<V>(x: Arithmetic<V>, value: V): [k: V, rest: V] {
  const k = x.exponent(x.mul(value, Math.SQRT2));
  const mantissa = x.mul(value, x.powerOfTwo(x.sub(0, k)));
  const t = x.div(x.sub(mantissa, 1), x.add(mantissa, 1));
  const series = Array.from({ length: 10 }, (_, n) => 2 / (2 * n + 1));
  return [k, x.mul(t, polynomial(x, x.square(t), series))];
}

/** For a positive value in the normal range. */
export function log<V>(x: Arithmetic<V>, value: V): V {
  const [k, rest] = splitLog(x, value);
  return x.add(x.mul(k, Math.LN2), rest);
}

/** For a base that is not negative, and a positive exponent. */
export function power<V>(x: Arithmetic<V>, base: V, exponent: number): V {
  if (exponent === 1) return base;
  if (exponent === 0.5) return x.sqrt(base);
  if (!Number.isInteger(exponent)) {
    // Rounding a whole logarithm would cost a very small or large result its last digits.
    const [k, rest] = splitLog(x, base);
    const [large, small] = [x.mul(k, exponent), x.mul(rest, exponent * Math.LOG2E)];
    const whole = x.round(x.add(large, small));
    const fraction = smallPowerOfTwo(x, x.add(x.sub(large, whole), small));
    return x.select(x.less(0, base), x.mul(fraction, x.powerOfTwo(whole)), 0);
  }
  const half = power(x, x.square(base), exponent >> 1);
  return exponent % 2 === 0 ? half : x.mul(half, base);
}
