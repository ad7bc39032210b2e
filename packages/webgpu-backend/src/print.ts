import { type Primitives, replay, type Rule } from '@tswarp/core';
import { finite } from './kernel.js';

/** A block that evaluates a rule, and ends with the statements that `use` makes of its outputs. */
export function printRule(
  rule: Rule,
  input: (name: string) => string,
  use: (outputs: Record<string, string>) => string,
): string {
  const steps: string[] = [];
  const define = (expression: string) =>
    `v${steps.push(`let v${steps.length} = ${expression};`) - 1}`;
  const wgsl: Primitives<string> = {
    // As a `let`, it cannot overflow or divide by zero at compile time, which would be an error.
    constant: (value) => define(`${finite(value).toExponential()}f`),
    add: (a, b) => define(`${a} + ${b}`),
    sub: (a, b) => define(`${a} - ${b}`),
    mul: (a, b) => define(`${a} * ${b}`),
    div: (a, b) => define(`${a} / ${b}`),
    min: (a, b) => define(`min(${a}, ${b})`),
    max: (a, b) => define(`max(${a}, ${b})`),
    abs: (a) => define(`abs(${a})`),
    sqrt: (a) => define(`sqrt(${a})`),
    round: (a) => define(`round(${a})`),
    powerOfTwo: (a) => define(`bitcast<f32>(u32(clamp(${a} + 127, 0, 254)) << 23)`),
    exponent: (a) => define(`f32(bitcast<u32>(${a}) >> 23) - 127`),
    ifLess: (a, b, then, otherwise) => define(`select(${otherwise}, ${then}, ${a} < ${b})`),
  };
  // Copying the inputs lets `use` assign to the variables that they came from.
  const outputs = replay(rule, wgsl, (name) => define(input(name)));
  return ['{', ...steps, use(outputs), '}'].join('\n');
}

export const operationCount = (rule: Rule): number =>
  rule.steps.filter((step) => 'operands' in step).length;
