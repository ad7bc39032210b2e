// Runs a space's difference over whole channels, a block at a time: a call for each point would
// spend its time allocating.
import { numbers, type Operation, record } from '@tswarp/core';
import type { GroupSpace } from './group-space.js';

const BLOCK = 512;

function runStep(op: Operation, out: Float64Array, operands: readonly Float64Array[]): void {
  const [a, b = a, c = a, d = a] = operands;
  if (op === 'add') for (let i = 0; i < BLOCK; i++) out[i] = a[i] + b[i];
  else if (op === 'sub') for (let i = 0; i < BLOCK; i++) out[i] = a[i] - b[i];
  else if (op === 'mul') for (let i = 0; i < BLOCK; i++) out[i] = a[i] * b[i];
  else {
    const operation: (...all: number[]) => number = numbers[op];
    for (let i = 0; i < BLOCK; i++) out[i] = operation(a[i], b[i], c[i], d[i]);
  }
}

/** Gives a function that replaces each point of `child` by its difference from `parent`. */
export function relater(
  sensor: GroupSpace,
): (parent: Float64Array[], child: Float64Array[]) => void {
  const { channels } = sensor;
  const { steps, outputs } = record((x, inputs) => {
    const [from, to] = [0, channels].map((start) =>
      Array.from({ length: channels }, (_, c) => inputs[start + c]),
    );
    return Object.fromEntries(sensor.difference(x, from, to).entries());
  });
  const blocks = steps.map((step) =>
    new Float64Array(BLOCK).fill(step.op === 'constant' ? step.value : 0),
  );
  return (parent, child) => {
    const sources = [...parent, ...child];
    for (let start = 0; start < child[0].length; start += BLOCK) {
      const end = Math.min(start + BLOCK, child[0].length);
      steps.forEach((step, k) => {
        if (step.op === 'input') blocks[k].set(sources[Number(step.name)].subarray(start, end));
        else if (step.op !== 'constant')
          runStep(
            step.op,
            blocks[k],
            step.operands.map((i) => blocks[i]),
          );
      });
      child.forEach((values, c) => values.set(blocks[outputs[c]].subarray(0, end - start), start));
    }
  };
}
