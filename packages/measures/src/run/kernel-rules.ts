// Joins a recipe's rules to the way that each series is read, giving the rules that backends run.
import {
  type Arithmetic,
  type Inputs,
  type Recipe,
  record,
  replay,
  type Rule,
  type Symbolic,
} from '@tswarp/core';

export const POINT_INPUTS = {
  a: { side: 'rows', shift: 0 },
  previousA: { side: 'rows', shift: -1 },
  b: { side: 'columns', shift: 0 },
  previousB: { side: 'columns', shift: -1 },
} as const;

export const pointInput = (name: string) =>
  name in POINT_INPUTS ? POINT_INPUTS[name as keyof typeof POINT_INPUTS] : undefined;

/** Which sides are normalised as they are read. */
export type Framing = Readonly<Record<'rows' | 'columns', boolean>>;

function read(x: Arithmetic<Symbolic>, inputs: Inputs, name: string, framing: Framing): Symbolic {
  const point = pointInput(name);
  if (!point) return inputs[name];
  const { side, shift } = point;
  const raw = inputs[`raw_${name}`];
  const value = framing[side]
    ? x.mul(x.sub(raw, inputs[`${side}Mean`]), inputs[`${side}Scale`])
    : raw;
  return shift < 0 ? x.select(x.less(side === 'rows' ? inputs.i : inputs.j, 1), 0, value) : value;
}

function join(recipe: Recipe, framing: Framing): { cell: Rule; point?: Rule } {
  const isPart = (name: string) =>
    recipe.schedule === 'grid' && (name === 'j' || pointInput(name)?.side === 'columns');
  const cell = record((x, inputs) =>
    replay<Symbolic>(recipe.cell, x, (name) =>
      isPart(name) ? inputs[`part_${name}`] : read(x, inputs, name, framing),
    ),
  );
  if (recipe.schedule !== 'grid') return { cell };
  const point = record((x, inputs) => {
    const input = (name: string) =>
      read(x, inputs, name === 'before' ? 'left_total' : name, framing);
    return Object.fromEntries([
      ...recipe.cell.inputs.filter(isPart).map((name) => [`part_${name}`, input(name)]),
      ...Object.entries(replay<Symbolic>(recipe.top, x, input)).map(([v, top]) => [
        `top_${v}`,
        top,
      ]),
    ]);
  });
  return { cell, point };
}

const joined = new Map<string, ReturnType<typeof join>>();

export function kernelRules(recipe: Recipe, framing: Framing): ReturnType<typeof join> {
  const top = recipe.schedule === 'grid' ? recipe.top.key : '';
  const key = `${framing.rows} ${framing.columns} ${recipe.cell.key} ${top}`;
  if (!joined.has(key)) joined.set(key, join(recipe, framing));
  return joined.get(key)!;
}
