import type { WalkTask } from '@tswarp/core';
import type { Context } from './context.js';
import { lines } from './kernel.js';
import { type Bound, bindOperands } from './operands.js';
import { printRule } from './print.js';

const THREADS = 128;

function print({ rule, operands }: WalkTask, bound: Bound) {
  const axis = (name: string) => {
    const by = typeof operands[name] === 'object' ? operands[name].by : '';
    return by === 'row' ? 'Down' : by === 'sample' || by === 'step' ? 'Right' : '';
  };
  const moving = rule.inputs.filter(axis);
  const cost = (target: string, moves: string[]) =>
    printRule(
      rule,
      (name) =>
        axis(name) ? `${moves.includes(axis(name)) ? 'next' : 'here'}_${name}` : bound.read(name),
      (outputs) => `${target} = ${Object.values(outputs)[0]};`,
    );
  return {
    body: `
      let job = group * THREADS + thread;
      if (job >= task.jobs) { return; }
      ${bound.startJob()}
      // Once the walk is under way, these are the next row and column.
      var row = 0u;
      var step = 0u;
      ${lines(moving, (name) => `var here_${name} = ${bound.read(name)};`)}
      var total: f32;
      ${cost('total', [])}
      row++;
      step++;
      while (row < task.rows || step < task.columns) {
        ${lines(moving, (name) => `let next_${name} = ${bound.read(name)};`)}
        var diagonal: f32;
        var down: f32;
        var right: f32;
        ${cost('diagonal', ['Down', 'Right'])}
        ${cost('down', ['Down'])}
        ${cost('right', ['Right'])}
        let canDown = row < task.rows;
        let canRight = step < task.columns;
        diagonal = select(INFINITY, diagonal, canDown & canRight);
        down = select(INFINITY, down, canDown & (row < step + task.before));
        right = select(INFINITY, right, canRight & (step < row + task.after));
        let isRightBest = right < min(diagonal, down);
        let movesDown = canDown & (!canRight | !isRightBest);
        let movesRight = canRight & (!canDown | isRightBest | !(down < diagonal));
        total += min(min(diagonal, down), right);
        row += u32(movesDown);
        step += u32(movesRight);
        ${lines(moving, (name) => `here_${name} = select(here_${name}, next_${name}, moves${axis(name)});`)}
      }
      store(${bound.target('total')}, total);`,
  };
}

/** One thread a job. */
export function walk({ queue }: Context, task: WalkTask): void {
  const { jobs, rows, columns, before, after, rule, operands, into } = task;
  const bound = bindOperands({ jobs, rules: [rule], operands, into: { total: into } });
  queue.launch({
    variant: `walk ${bound.variant}`,
    integers: { ...bound.integers, rows, columns, before, after },
    floats: bound.floats,
    groups: Math.ceil(jobs.length / THREADS),
    threads: THREADS,
    effort: (rows + columns) * bound.effort,
    print: () => print(task, bound),
  });
}
