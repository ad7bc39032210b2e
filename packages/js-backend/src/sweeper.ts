import type { Rule } from '@tswarp/core';
import { Evaluator, generate, print } from './compile.js';

/** The values at `first`, `first + stride`, and so on. */
interface Strand {
  values: Float64Array;
  first: number;
  stride: number;
}

type Loop = (sources: Strand[], targets: Strand[], count: number) => void;

function printLoop(rule: Rule): string {
  const unpack = (list: string, names: readonly string[]) =>
    names.map((_, k) => {
      const strand = list + k;
      return `const { values: ${strand}, first: ${strand}First, stride: ${strand}Stride } = ${list}[${k}];`;
    });
  const place = (list: string) => (k: number) =>
    `${list}${k}[${list}${k}First + step * ${list}${k}Stride]`;
  return [
    ...unpack('sources', rule.inputs),
    ...unpack('targets', Object.keys(rule.outputs)),
    `for (let step = 0; step < count; step++) { ${print(rule, place('sources'), place('targets'))} }`,
  ].join('\n');
}

const loops = new Map<string, Loop | undefined>();

function aim(strand: Strand, values: Float64Array, first: number, stride: number): void {
  strand.values = values;
  strand.first = first;
  strand.stride = stride;
}

/** Runs a rule along arrays, in a loop of its own. A step may read what an earlier one wrote. */
export class Sweeper extends Evaluator {
  /** Until it is given an array, an input keeps its value in `inputs`. */
  private readonly sources: Strand[];
  private readonly targets: Strand[];
  private readonly loop?: Loop;

  constructor(rule: Rule, values?: Readonly<Record<string, number>>) {
    super(rule, values);
    [this.sources, this.targets] = [this.inputs, this.outputs].map((all) =>
      [...all].map((_, first) => ({ values: all, first, stride: 0 })),
    );
    if (!loops.has(rule.key))
      loops.set(rule.key, generate(['sources', 'targets', 'count'], printLoop(rule)) as Loop);
    this.loop = loops.get(rule.key);
  }

  readFrom(slot: number, values: Float64Array, first: number, stride = 1): void {
    aim(this.sources[slot], values, first, stride);
  }

  writeTo(output: number, values: Float64Array, first: number, stride = 1): void {
    aim(this.targets[output], values, first, stride);
  }

  /** Copies one step's inputs to `inputs`, for `run`. */
  load(step = 0): this {
    for (let slot = 0; slot < this.sources.length; slot++) {
      const { values, first, stride } = this.sources[slot];
      this.inputs[slot] = values[first + step * stride];
    }
    return this;
  }

  sweep(count: number): void {
    if (this.loop) return this.loop(this.sources, this.targets, count);
    for (let step = 0; step < count; step++) {
      const outputs = this.load(step).run();
      for (const [k, { values, first, stride }] of this.targets.entries())
        values[first + step * stride] = outputs[k];
    }
  }
}
