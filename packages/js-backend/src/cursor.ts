import type { Operand, Operands, Rule } from '@tswarp/core';
import { Evaluator } from './compile.js';
import { firstIndex } from './memory.js';

export function readOperand(operand: Operand, job: number, position: number, step = 0): number {
  if (typeof operand === 'number') return operand;
  return (operand.column.storage as Float64Array)[firstIndex(operand, job, position) + step];
}

/** How an index grows with the step and with the row. */
const PACE = {
  sample: [1, 0],
  step: [1, 0],
  row: [0, 1],
  diagonal: [1, -1],
  job: [],
  position: [],
};

/** Runs a rule along one job at a time. The caller sets the inputs that are not operands. */
export class Cursor extends Evaluator {
  private readonly fixed: { input: number; operand: Operand }[] = [];
  private readonly moving;

  constructor(rule: Rule, operands: Operands) {
    super(rule);
    this.moving = rule.inputs.flatMap((name, input) => {
      const operand = operands[name];
      if (operand === undefined) return [];
      if (typeof operand === 'number' || PACE[operand.by].length === 0) {
        this.fixed.push({ input, operand });
        return [];
      }
      const [perStep, perRow] = PACE[operand.by];
      return {
        input,
        operand,
        values: operand.column.storage as Float64Array,
        perStep,
        perRow,
        first: 0,
      };
    });
  }

  start(job: number, position: number): void {
    for (const { input, operand } of this.fixed)
      this.inputs[input] = readOperand(operand, job, position);
    for (const moving of this.moving) moving.first = firstIndex(moving.operand, job, position);
  }

  at(step: number, row = 0): Float64Array {
    for (let i = 0; i < this.moving.length; i++) {
      const { input, values, first, perStep, perRow } = this.moving[i];
      this.inputs[input] = values[first + step * perStep + row * perRow];
    }
    return this.run();
  }
}
