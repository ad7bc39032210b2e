import {
  type Arithmetic,
  InputError,
  type Inputs,
  type Point,
  type Space,
  type Symbolic,
} from '@tswarp/core';

/** What every rule of a measure may read about the two points that it compares. */
export interface Points<V> {
  /** The squared distance between the points, and the distance. */
  cost: V;
  distance: V;
  /** The points as numbers. A rule that reads these takes one real channel only. */
  a: V;
  b: V;
  /** The points, channel by channel. A neighbour before the first point is zero. */
  point: Record<'a' | 'b' | 'previousA' | 'previousB' | 'nextA' | 'nextB', Point<V>>;
  costOf: (p: Point<V>, q: Point<V>) => V;
  distanceOf: (p: Point<V>, q: Point<V>) => V;
  /** The length of a plain vector. */
  normOf: (p: Point<V>) => V;
  space: Space;
  /** Each channel's weight. A rule that reads these takes plain vectors only. */
  weights: readonly number[];
  /** The indices of the points, and the lengths of their series. */
  i: V;
  j: V;
  rows: V;
  columns: V;
}

/** Adds `more` to what a rule may read. Reading something that the space lacks is an error. */
export function pointsOf<More extends object>(
  x: Arithmetic<Symbolic>,
  inputs: Inputs,
  { id, space }: { id: string; space: Space },
  more: More,
): Points<Symbolic> & More {
  const read = (name: string) => Array.from({ length: space.channels }, (_, c) => inputs[name + c]);
  const names = ['a', 'b', 'previousA', 'previousB', 'nextA', 'nextB'];
  const point: Points<Symbolic>['point'] = Object.fromEntries(
    names.map((name) => [name, read(name)]),
  ) as never;
  const isReal = space.name === 'real';
  const costOf: Points<Symbolic>['costOf'] = (p, q) => space.cost(x, p, q);
  const distanceOf: typeof costOf = (p, q) =>
    isReal ? x.abs(x.sub(p[0], q[0])) : x.sqrt(costOf(p, q));
  const refuse = (need: string): never => {
    throw new InputError(
      `${id} needs ${need}, not the space "${space.name}" of ${space.channels} channels`,
    );
  };
  const { i, j, rows, columns } = inputs;
  return {
    ...more,
    cost: costOf(point.a, point.b),
    distance: distanceOf(point.a, point.b),
    point,
    costOf,
    distanceOf,
    normOf: (p) =>
      isReal
        ? x.abs(p[0])
        : distanceOf(
            p.map(() => x.constant(0)),
            p,
          ),
    space,
    i,
    j,
    rows,
    columns,
    get a() {
      return isReal ? point.a[0] : refuse('one real channel');
    },
    get b() {
      return isReal ? point.b[0] : refuse('one real channel');
    },
    get weights() {
      return space.weights ?? refuse('plain numbers or vectors');
    },
  };
}

/** A total alone, or `total` with further named values. */
export type Values<V> = V | number | ({ total: V | number } & Record<string, V | number>);

export function named(values: Values<Symbolic>): Record<string, Symbolic | number> {
  const isNamed = typeof values === 'object' && 'total' in values;
  return isNamed ? Object.assign({ total: values.total }, values) : { total: values };
}
