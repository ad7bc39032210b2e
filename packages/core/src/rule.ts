import {
  type Arithmetic,
  numbers,
  type Operation,
  type Primitives,
  withShorthands,
} from './arithmetic.js';
import { describe, InputError } from './errors.js';

export type Step =
  | { readonly op: 'input'; readonly name: string }
  | { readonly op: 'constant'; readonly value: number }
  /** `operands` are the numbers of earlier steps. */
  | { readonly op: Operation; readonly operands: readonly number[] };

/** A function over `Arithmetic`, recorded as plain data, so that it can be printed or posted. */
export interface Rule {
  /** The names that it reads. Names are letters, digits and underscores. */
  readonly inputs: readonly string[];
  readonly steps: readonly Step[];
  /** The step that gives each output. */
  readonly outputs: Readonly<Record<string, number>>;
  /** Equal for equal rules: it keys caches of kernels. */
  readonly key: string;
}

/** A value while a rule is being recorded. */
export class Symbolic {
  readonly step: Step;
  readonly operands: readonly Symbolic[];

  constructor(step: Step, operands: readonly Symbolic[] = []) {
    this.step = step;
    this.operands = operands;
  }

  valueOf(): never {
    throw new InputError('a rule cannot use + or < on its values: use x.add, x.less and the rest');
  }
}

function lift(value: Symbolic | number): Symbolic {
  if (value instanceof Symbolic) return value;
  if (typeof value === 'number') return new Symbolic({ op: 'constant', value });
  throw new InputError(`a rule works on values and numbers, not on ${describe(value)}`);
}

const recorder =
  (op: Operation) =>
  (...operands: (Symbolic | number)[]) => {
    const wanted = numbers[op].length;
    if (operands.length === wanted) return new Symbolic({ op, operands: [] }, operands.map(lift));
    throw new InputError(`x.${op} takes ${wanted} operands, not ${operands.length}`);
  };

const symbols = withShorthands<Symbolic>({
  ...(Object.fromEntries(
    Object.keys(numbers).map((op) => [op, recorder(op as Operation)]),
  ) as Record<Operation, ReturnType<typeof recorder>>),
  constant: lift,
});

export type Inputs = Readonly<Record<string, Symbolic>>;

/** Runs `body` once on symbols. Whatever it reads from its second argument becomes an input. */
export function record(
  body: (x: Arithmetic<Symbolic>, inputs: Inputs) => Record<string, Symbolic | number>,
): Rule {
  const inputs = new Proxy({}, { get: (_, name: string) => new Symbolic({ op: 'input', name }) });
  const steps: Step[] = [];
  const byText = new Map<string, number>();
  const visited = new Map<Symbolic, number>();
  // Walking back from the outputs drops unused steps, and merges repeated ones.
  const place = (value: Symbolic): number => {
    if (visited.has(value)) return visited.get(value)!;
    const { step: bare } = value;
    const step = 'operands' in bare ? { op: bare.op, operands: value.operands.map(place) } : bare;
    const text = Object.values(step).join(' ');
    if (!byText.has(text)) byText.set(text, steps.push(step) - 1);
    visited.set(value, byText.get(text)!);
    return byText.get(text)!;
  };
  const outputs = Object.entries(body(symbols, inputs)).map(
    ([name, value]) => [name, place(lift(value))] as const,
  );
  return {
    inputs: steps.flatMap((step) => (step.op === 'input' ? [step.name] : [])),
    steps,
    outputs: Object.fromEntries(outputs),
    key: [...byText.keys(), ...outputs].join(';'),
  };
}

/** Runs a rule on any kind of value: to print it, to evaluate it, or to make it part of another. */
export function replay<V>(
  rule: Rule,
  x: Primitives<V>,
  input: (name: string) => V,
): Record<string, V> {
  const values: V[] = [];
  for (const step of rule.steps) {
    if (step.op === 'input') values.push(input(step.name));
    else if (step.op === 'constant') values.push(x.constant(step.value));
    else values.push((x[step.op] as (...all: V[]) => V)(...step.operands.map((i) => values[i])));
  }
  const outputs: Record<string, V> = {};
  for (const name in rule.outputs) outputs[name] = values[rule.outputs[name]];
  return outputs;
}

/** Turns a rule's constants into inputs, whose values it adds to `values`. Zero and ±∞ stay. */
export function liftConstants(rule: Rule, values: Record<string, number>): Rule {
  return record((x, inputs) => {
    const constant = (value: number) => {
      if (value === 0 || !Number.isFinite(value)) return x.constant(value);
      const names = Object.keys(values);
      const name = names.find((known) => values[known] === value) ?? `number${names.length}`;
      values[name] = value;
      return inputs[name];
    };
    return replay<Symbolic>(rule, { ...x, constant }, (name) => inputs[name]);
  });
}

/** Remembers the rule that `body` records for each key. */
export function recordOnce<Key extends (string | number | boolean)[]>(
  body: (...key: Key) => Parameters<typeof record>[0],
): (...key: Key) => Rule {
  const rules = new Map<string, Rule>();
  return (...key) => {
    const text = key.join();
    if (!rules.has(text)) rules.set(text, record(body(...key)));
    return rules.get(text)!;
  };
}
