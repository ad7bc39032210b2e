import type { Operand, Operands, Rule } from '@tswarp/core';
import { compile, type Evaluate } from './compile.js';
import { firstIndex } from './memory.js';

export function readOperand(operand: Operand, job: number, position: number): number {
  if (typeof operand === 'number') return operand;
  return (operand.column.storage as Float64Array)[firstIndex(operand, job, position)];
}

/** Runs a rule along one job at a time. The caller sets the inputs that are not operands. */
export class Cursor {
  readonly inputs: Float64Array;
  readonly outputs: Float64Array;
  readonly evaluate: Evaluate;
  private readonly operands: (Operand | undefined)[];
  /** The inputs that change with the step or the row. */
  private readonly moving: { input: number; values: Float64Array; first: number }[] = [];

  constructor(rule: Rule, operands: Operands) {
    this.inputs = new Float64Array(rule.inputs.length);
    this.outputs = new Float64Array(Object.keys(rule.outputs).length);
    this.evaluate = compile(rule);
    this.operands = rule.inputs.map((name) => operands[name]);
    this.operands.forEach((operand, input) => {
      if (typeof operand !== 'object' || operand.by === 'job' || operand.by === 'position') return;
      this.moving.push({ input, values: operand.column.storage as Float64Array, first: 0 });
    });
  }

  start(job: number, position: number): void {
    for (let input = 0, next = 0; input < this.operands.length; input++) {
      const operand = this.operands[input];
      if (operand === undefined) continue;
      if (typeof operand === 'object' && this.moving[next]?.input === input) {
        this.moving[next++].first = firstIndex(operand, job, position);
      } else this.inputs[input] = readOperand(operand, job, position);
    }
  }

  moveTo(step: number): void {
    for (let i = 0; i < this.moving.length; i++) {
      const { input, values, first } = this.moving[i];
      this.inputs[input] = values[first + step];
    }
  }

  run(step: number): Float64Array {
    this.moveTo(step);
    this.evaluate(this.inputs, this.outputs);
    return this.outputs;
  }
}
