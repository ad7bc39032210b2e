// Joins a recipe's rules to the way that each series is read, giving the rules that backends run.
// They read a sample as `<side>_<shift + 1>_<channel>` and a frame's value as `<side>Frame_<k>`.
import {
  type Arithmetic,
  glideInput,
  type Inputs,
  type Recipe,
  record,
  replay,
  type Rule,
  type Symbolic,
} from '@tswarp/core';
import { pointInput, type Side } from './point-inputs.js';

export interface Reading {
  /** Normalises a point, `p<c>`, with a frame's values, `f<k>`. */
  frames: Partial<Record<Side, Rule>>;
  /** The channel that the rules' channel 0 stands for. */
  channel: number;
  /** Whether `run` gives, for each column, the samples since the last gap. No step crosses one. */
  hasGaps: boolean;
}

export type KernelRules = Record<'cell' | 'point' | 'first' | 'bound', Rule>;

function join(recipe: Recipe, { frames, channel: firstChannel, hasGaps }: Reading): KernelRules {
  function read(x: Arithmetic<Symbolic>, inputs: Inputs, name: string): Symbolic {
    const point = pointInput(name);
    if (!point) return inputs[name];
    const { side, shift } = point;
    const channel = firstChannel + point.channel;
    const sample = (c: number | string) => inputs[`${side}_${shift + 1}_${c}`];
    const framed = (input: string) =>
      (input[0] === 'p' ? sample : (k: string) => inputs[`${side}Frame_${k}`])(input.slice(1));
    const value = frames[side]
      ? Object.values(replay<Symbolic>(frames[side], x, framed))[channel]
      : sample(channel);
    const mayPrecedeAll = shift < 0 && recipe.margin === 0;
    return mayPrecedeAll
      ? x.select(x.less(side === 'rows' ? inputs.i : inputs.j, 1), 0, value)
      : value;
  }
  const isPart = (name: string) =>
    recipe.schedule === 'grid' &&
    (name === 'j' || name === 'run' || pointInput(name)?.side === 'columns');

  const run = (rule: Rule) =>
    record((x, inputs) => {
      const input = (name: string) =>
        isPart(name) ? inputs[`part_${name}`] : read(x, inputs, name);
      const unlessGapWithin = (steps: number, total: Symbolic) =>
        hasGaps ? x.select(x.less(steps, input('run')), total, Infinity) : total;
      const outputs = replay<Symbolic>(rule, x, (name) => {
        const back = glideInput(name);
        return back?.value === 'total' ? unlessGapWithin(back.left, input(name)) : input(name);
      });
      const isGuarded = recipe.schedule === 'glide' && rule === recipe.cell;
      return hasGaps && !isGuarded
        ? { ...outputs, total: unlessGapWithin(0, outputs.total) }
        : outputs;
    });
  const rules = { cell: run(recipe.cell) } as KernelRules;
  if (recipe.schedule === 'glide') rules.first = run(recipe.first);
  // The bound spans all channels, also where they warp apart: the first part has it.
  if (recipe.bound && firstChannel === 0)
    rules.bound = record((x, inputs) =>
      replay<Symbolic>(recipe.bound!, x, (name) => read(x, inputs, name)),
    );
  if (recipe.schedule !== 'grid') return rules;
  rules.point = record((x, inputs) => {
    const input = (name: string) => read(x, inputs, name === 'before' ? 'left_total' : name);
    const parts = rules.cell.inputs.filter((name) => name.startsWith('part_'));
    return Object.fromEntries([
      ...parts.map((name) => [name, input(name.slice(5))]),
      ...Object.entries(replay<Symbolic>(recipe.top, x, input)).map(([v, top]) => [
        `top_${v}`,
        top,
      ]),
    ]);
  });
  return rules;
}

const joined = new WeakMap<Recipe, Map<string, KernelRules>>();

export function kernelRules(recipe: Recipe, reading: Reading): KernelRules {
  const { frames, channel, hasGaps } = reading;
  const key = `${channel} ${hasGaps} ${frames.rows?.key} ${frames.columns?.key}`;
  const known = joined.get(recipe) ?? joined.set(recipe, new Map()).get(recipe)!;
  return known.get(key) ?? known.set(key, join(recipe, reading)).get(key)!;
}
