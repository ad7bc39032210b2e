import {
  checkOption,
  type Inputs,
  type Normalization,
  normalize,
  record,
  type Rule,
  type Space,
  type Symbolic,
} from '@tswarp/core';
import { Evaluator } from '@tswarp/js-backend/inline';

/** A space's `Frame`, recorded. The rules read a point `p<c>`, sums `s<k>` and values `f<k>`. */
export type FrameRules = Record<'terms' | 'solve' | 'apply', Rule>;

/** How windows and series are normalised. Plain data. */
export type Normalizer =
  { mode: Normalization; rules?: undefined } | { mode: 'frame'; rules: FrameRules };

export const numbered = <T>(prefix: string, values: readonly T[]): Record<string, T> =>
  Object.fromEntries(values.map((value, k) => [prefix + k, value]));

const list = (inputs: Inputs, prefix: string, length: number): Symbolic[] =>
  Array.from({ length }, (_, k) => inputs[prefix + k]);
const width = (rule: Rule) => Object.keys(rule.outputs).length;

export function createNormalizer(name: string, space?: Space): Normalizer {
  const names = [
    ...(!space || space.weights ? ['z', 'offset'] : []),
    ...Object.keys(space?.frames ?? {}),
    'none',
  ];
  const wanted = `one of ${names.join(', ')}${space ? ` in the space "${space.name}"` : ''}`;
  checkOption(names.includes(name), 'normalize', wanted, name);
  const frame = space?.frames?.[name];
  if (!frame) return { mode: name as Normalization };
  const terms = record((x, v) => numbered('s', frame.terms(x, list(v, 'p', space.channels))));
  const solve = record((x, v) => numbered('f', frame.solve(x, list(v, 's', width(terms)))));
  const apply = record((x, v) =>
    numbered('p', frame.apply(x, list(v, 'p', space.channels), list(v, 'f', width(solve)))),
  );
  return { mode: 'frame', rules: { terms, solve, apply } };
}

type Channels = readonly Float64Array[];

function frameInFloat64(rules: FrameRules, channels: Channels, into: Channels): void {
  function* eachPoint(evaluator: Evaluator) {
    const slots = channels.map((_, c) => evaluator.slot(`p${c}`));
    for (let i = 0; i < channels[0].length; i++) {
      for (let c = 0; c < slots.length; c++) evaluator.inputs[slots[c]] = channels[c][i];
      yield evaluator.run();
    }
  }
  const sums = Array<number>(width(rules.terms)).fill(0);
  for (const terms of eachPoint(new Evaluator(rules.terms)))
    for (let k = 0; k < sums.length; k++) sums[k] += terms[k];
  const values = new Evaluator(rules.solve, numbered('s', sums)).run();
  let i = 0;
  for (const point of eachPoint(new Evaluator(rules.apply, numbered('f', [...values])))) {
    for (let c = 0; c < into.length; c++) into[c][i] = point[c];
    i++;
  }
}

/** Normalises one gapless series in float64. `into` may be the series itself. */
export function normalizeSeries(
  normalizer: Normalizer,
  channels: Channels,
  into = channels,
): Channels {
  if (normalizer.rules) frameInFloat64(normalizer.rules, channels, into);
  else channels.forEach((channel, c) => normalize(channel, normalizer.mode, into[c]));
  return into;
}
