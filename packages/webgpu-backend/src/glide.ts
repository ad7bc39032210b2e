// A workgroup takes a job, a pass of columns at a time. Each thread holds a few adjacent columns of
// the latest rows in registers, and after each row hands its last ones to the thread on its right;
// the last thread hands them, through scratch memory, to the next pass.
import { glideInput, glideReach, type GlideTask, type Rule } from '@tswarp/core';
import { SUBMIT_MILLISECONDS, THREAD_SPEED } from './batch.js';
import type { Context } from './context.js';
import { lines } from './kernel.js';
import { type Bound, bindOperands } from './operands.js';
import { operationCount, printRule } from './print.js';
import { clamp, evenParts, powerOfTwoAbove, powerOfTwoBelow, range } from './sizes.js';

const WORKGROUP_BYTES = 16384;
const REGISTERS = 64;

function layOut({ cell, columns }: GlideTask) {
  const values = Object.keys(cell.outputs);
  const { up, left } = glideReach(cell);
  const widest = Math.min(
    REGISTERS / (values.length * up),
    640 / operationCount(cell),
    columns / 32,
  );
  const width = Math.max(left, powerOfTwoBelow(clamp(widest, 1, 8)));
  const handed = left * values.length;
  const mostThreads = Math.min(128, powerOfTwoBelow(WORKGROUP_BYTES / (8 * handed)));
  const threads = Math.min(mostThreads, Math.max(32, powerOfTwoAbove(columns / width)));
  return { values, up, left, width, handed, threads };
}

function print(task: GlideTask, bound: Bound) {
  const { values, up, left, width, handed } = layOut(task);
  const own = range(width);
  /** Row 0 is being computed. Columns before the thread's own are negative. */
  const held = (back: number, column: number, v: string) => `row${back}_${column + left}_${v}`;
  const eachHeld = (back: number, line: (name: string, column: number, v: string) => string) =>
    lines(range(left + width), (c) =>
      lines(values, (v) => line(held(back, c - left, v), c - left, v)),
    );
  const eachHanded = (line: (index: number, k: number, v: string) => string) =>
    lines(range(left), (k) => lines(values, (v, i) => line(k * values.length + i, k, v)));
  const outside = (v: string) => bound.read(`outside_${v}`);
  const byColumn = [
    ...new Set([task.first, task.cell, task.last].flatMap((rule) => rule.inputs)),
  ].filter((name) => {
    const operand = task.operands[name];
    return typeof operand === 'object' && (operand.by === 'sample' || operand.by === 'step');
  });

  const run = (rule: Rule, c: number, use: (outputs: Record<string, string>) => string) =>
    printRule(
      rule,
      (name) => {
        const back = glideInput(name);
        if (back) return held(back.up, c - back.left, back.value);
        if (values.includes(name)) return held(1, c, name);
        return byColumn.includes(name) ? `column${c}_${name}` : bound.read(name);
      },
      use,
    );
  const printRow = (rule: Rule) => `{
    let edge = (home + row) * HANDED;
    ${eachHeld(0, (name) => `var ${name}: f32;`)}
    if (thread == 0) {
      ${eachHanded((index, k, v) => `${held(0, k - left, v)} = select(scratch[edge + ${index}], ${outside(v)}, sweep == 0);`)}
    }
    ${lines(own, (c) => run(rule, c, (outputs) => lines(values, (v) => `${held(0, c, v)} = ${outputs[v]};`)))}
    let slot = (row % 2) * HANDED * THREADS + thread;
    ${eachHanded((index, k, v) => `handing[slot + ${index} * THREADS] = ${held(0, width - left + k, v)};`)}
    workgroupBarrier();
    if (thread > 0) {
      ${eachHanded((index, k, v) => `${held(0, k - left, v)} = handing[slot - 1 + ${index} * THREADS];`)}
    } else {
      // The thread that read this edge also rewrites it, so no barrier is needed.
      ${eachHanded((index) => `scratch[edge + ${index}] = handing[slot + ${index + 1} * THREADS - 1];`)}
    }
    ${lines(range(up), (k) => eachHeld(up - k, (name, c, v) => `${name} = ${held(up - k - 1, c, v)};`))}
  }`;
  const report = (outputs: Record<string, string>) =>
    lines(Object.keys(outputs), (name) => `store(${bound.target(name)}, ${outputs[name]});`);

  return {
    declarations: `
      const HANDED = ${handed}u;
      var<workgroup> handing: array<f32, 2 * HANDED * THREADS>;`,
    body: `
      let job = task.firstJob + group;
      let home = group * task.rows;
      ${bound.startJob()}
      for (var sweep = task.firstPass; sweep < task.endPass; sweep++) {
        let firstColumn = (sweep * THREADS + thread) * ${width};
        var step: u32;
        ${lines(
          own,
          (c) => `
          step = min(firstColumn + ${c}, task.columns - 1);
          ${lines(byColumn, (name) => `let column${c}_${name} = ${bound.read(name)};`)}`,
        )}
        ${lines(range(up), (k) => eachHeld(k + 1, (name, _, v) => `var ${name} = ${outside(v)};`))}
        var row = 0u;
        ${printRow(task.first)}
        for (row = 1; row < task.rows; row++) ${printRow(task.cell)}
        row = task.rows - 1;
        ${lines(
          own,
          (c) => `
          step = firstColumn + ${c};
          if (step < task.columns) ${run(task.last, c, report)}`,
        )}
        workgroupBarrier();
      }`,
  };
}

export function glide({ queue, scratchBytes }: Context, task: GlideTask): void {
  const { jobs, rows, columns, first, cell, last, outside } = task;
  const { values, width, handed, threads } = layOut(task);
  const own = Object.fromEntries(values.map((v) => [`outside_${v}`, outside[v]]));
  const bound = bindOperands({ ...task, rules: [first, cell, last], own });
  const passEffort = rows * (width * operationCount(cell) + bound.effort);
  const jobBytes = 4 * rows * handed;
  for (const [firstJob, endJob] of evenParts(jobs.length, scratchBytes / jobBytes)) {
    const passes = Math.ceil(columns / (threads * width));
    for (const [firstPass, endPass] of evenParts(
      passes,
      (THREAD_SPEED * SUBMIT_MILLISECONDS) / 2 / passEffort,
    )) {
      queue.launch({
        variant: `glide ${width} ${bound.variant}`,
        integers: { ...bound.integers, rows, columns, firstJob, firstPass, endPass },
        floats: bound.floats,
        scratch: { type: 'f32', bytes: jobBytes * (endJob - firstJob) },
        groups: endJob - firstJob,
        threads,
        effort: passEffort * (endPass - firstPass),
        print: () => print(task, bound),
      });
    }
  }
}
