/** What a backend implements, on its own kind of value: a number, or the text of an expression. */
export interface Primitives<V> {
  constant(value: number): V;
  add(a: V, b: V): V;
  sub(a: V, b: V): V;
  mul(a: V, b: V): V;
  div(a: V, b: V): V;
  min(a: V, b: V): V;
  max(a: V, b: V): V;
  abs(a: V): V;
  sqrt(a: V): V;
  /** To a nearest whole number. */
  round(a: V): V;
  /** Of a whole number; 0 or huge outside the normal range. */
  powerOfTwo(a: V): V;
  /** The whole part of the binary logarithm of a positive number. */
  exponent(a: V): V;
  /** `a < b ? then : otherwise` */
  ifLess(a: V, b: V, then: V, otherwise: V): V;
}

export type Operation = Exclude<keyof Primitives<unknown>, 'constant'>;

/** What `less` gives and `select` takes. */
export type Condition<V> = readonly [smaller: V | number, larger: V | number];

type WithNumbers<V, Operands> = { [K in keyof Operands]: V | number };

/** What a rule is written with: straight-line operations, on values or on plain numbers. */
export type Arithmetic<V> = {
  [Name in Operation]: (...operands: WithNumbers<V, Parameters<Primitives<V>[Name]>>) => V;
} & {
  constant(value: number): V;
  square(a: V | number): V;
  less(a: V | number, b: V | number): Condition<V>;
  select(condition: Condition<V>, then: V | number, otherwise: V | number): V;
};

export const numbers: Primitives<number> = {
  constant: (value) => value,
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  min: (a, b) => (b < a ? b : a),
  max: (a, b) => (a < b ? b : a),
  abs: (a) => Math.abs(a),
  sqrt: (a) => Math.sqrt(a),
  round: (a) => Math.round(a),
  powerOfTwo: (a) => 2 ** a,
  exponent: (a) => Math.floor(Math.log2(a)),
  ifLess: (a, b, then, otherwise) => (a < b ? then : otherwise),
};

/** Adds the shorthands to primitives that also take plain numbers. */
export function withShorthands<V>(
  x: Omit<Arithmetic<V>, 'square' | 'less' | 'select'>,
): Arithmetic<V> {
  return {
    ...x,
    square: (a) => x.mul(a, a),
    less: (a, b) => [a, b],
    select: ([a, b], then, otherwise) => x.ifLess(a, b, then, otherwise),
  };
}

/** Runs a rule's function directly, in float64. */
export const float64 = /* @__PURE__ */ withShorthands<number>(numbers);
