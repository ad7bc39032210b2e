import { numbers, type Primitives, replay, type Rule } from '@tswarp/core';

/** Reads a rule's inputs from one array and writes its outputs to another, each in rule order. */
export type Evaluate = (inputs: Float64Array, outputs: Float64Array) => void;

/** The text for the input or output of this number. */
type Place = (index: number) => string;

export function print(rule: Rule, input: Place, output: Place): string {
  const lines: string[] = [];
  const define = (expression: string) =>
    `v${lines.push(`const v${lines.length} = ${expression};`) - 1}`;
  const source: Primitives<string> = {
    constant: (value) => `(${Number(value)})`,
    add: (a, b) => define(`${a} + ${b}`),
    sub: (a, b) => define(`${a} - ${b}`),
    mul: (a, b) => define(`${a} * ${b}`),
    div: (a, b) => define(`${a} / ${b}`),
    min: (a, b) => define(`${b} < ${a} ? ${b} : ${a}`),
    max: (a, b) => define(`${a} < ${b} ? ${b} : ${a}`),
    abs: (a) => define(`Math.abs(${a})`),
    sqrt: (a) => define(`Math.sqrt(${a})`),
    round: (a) => define(`Math.round(${a})`),
    powerOfTwo: (a) => define(`2 ** ${a}`),
    exponent: (a) => define(`Math.floor(Math.log2(${a}))`),
    ifLess: (a, b, then, otherwise) => define(`${a} < ${b} ? ${then} : ${otherwise}`),
  };
  const outputs = replay(rule, source, (name) => define(input(rule.inputs.indexOf(name))));
  const stores = Object.values(outputs).map((value, i) => `${output(i)} = ${value};`);
  return [...lines, ...stores].join('\n');
}

function interpret(rule: Rule): Evaluate {
  const stores = Object.values(rule.outputs);
  const values = new Float64Array(rule.steps.length);
  const steps = rule.steps.map((step): ((inputs: Float64Array) => number) => {
    if (step.op === 'constant') return () => step.value;
    if (step.op === 'input') {
      const index = rule.inputs.indexOf(step.name);
      return (inputs) => inputs[index];
    }
    const operate = numbers[step.op];
    const [a, b = a, c = a, d = a] = step.operands;
    return () => operate(values[a], values[b], values[c], values[d]);
  });
  return (inputs, outputs) => {
    for (let i = 0; i < steps.length; i++) values[i] = steps[i](inputs);
    for (let i = 0; i < stores.length; i++) outputs[i] = values[stores[i]];
  };
}

/** Undefined on a page whose policy forbids generated code, as one that forbids WebAssembly usually does. */
export function generate(parameters: string[], body: string): unknown {
  try {
    // oxlint-disable-next-line no-implied-eval -- the text holds only operators and numbers
    return new Function(...parameters, body);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
}

const compiled = new Map<string, Evaluate>();

export function compile(rule: Rule): Evaluate {
  if (!compiled.has(rule.key)) {
    const body = print(
      rule,
      (i) => `inputs[${i}]`,
      (i) => `outputs[${i}]`,
    );
    compiled.set(rule.key, (generate(['inputs', 'outputs'], body) as Evaluate) ?? interpret(rule));
  }
  return compiled.get(rule.key)!;
}

/** Runs a rule on named numbers, for work too small to be worth a schedule. */
export class Evaluator {
  readonly outputs: Float64Array;
  private readonly rule: Rule;
  private readonly evaluate: Evaluate;
  /** The last value is for names that the rule does not read. */
  readonly inputs: Float64Array;

  constructor(rule: Rule, values: Readonly<Record<string, number>> = {}) {
    this.rule = rule;
    this.evaluate = compile(rule);
    this.inputs = Float64Array.from([...rule.inputs, ''], (name) => values[name] ?? 0);
    this.outputs = new Float64Array(Object.keys(rule.outputs).length);
  }

  /** Where an input goes in `inputs`. */
  slot(name: string): number {
    const index = this.rule.inputs.indexOf(name);
    return index < 0 ? this.rule.inputs.length : index;
  }

  run(): Float64Array {
    this.evaluate(this.inputs, this.outputs);
    return this.outputs;
  }
}
