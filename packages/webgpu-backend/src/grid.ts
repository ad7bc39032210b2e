import type { GridTask } from '@tswarp/core';
import { SUBMIT_MILLISECONDS, THREAD_SPEED } from './batch.js';
import type { Context } from './context.js';
import { printGrid } from './grid-kernel.js';
import { bandTable, BLOCK, keptBlocks, layOut, passLengths, THREADS } from './grid-layout.js';
import { bindOperands, mapValues } from './operands.js';
import { evenParts } from './sizes.js';

/** A wavefront's barriers and short sweeps make each of its columns about this much dearer. */
const WAVEFRONT_COST = 2;
/** Below this many milliseconds, a second kernel is not worth compiling. */
const BRIEF = 2;
/** Of one thread in one dispatch. The share leaves room for several threads on each unit. */
const MOST_EFFORT = (THREAD_SPEED * SUBMIT_MILLISECONDS) / 2;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

/** What it would take to run a task with this many lanes to a job. */
function plan({ speed, scratchBytes }: Context, task: GridTask, lanes: number) {
  const layout = layOut(task, lanes);
  const efforts = passLengths(task.band, layout).map((length) => length * layout.effort);
  const blocks = keptBlocks(task.band, layout);
  const abreast = THREADS / lanes;
  const groupBytes = 4 * BLOCK * (blocks + 1) * layout.planes.length * abreast;
  const groupsAtOnce = Math.floor(scratchBytes / groupBytes);
  const groups = Math.ceil(task.jobs.length / abreast);
  const rounds = Math.max(1, groups / Math.min(groupsAtOnce, speed.threads / THREADS));
  const time = (rounds * sum(efforts) * (lanes > 1 ? WAVEFRONT_COST : 1)) / THREAD_SPEED;
  return { layout, efforts, blocks, abreast, groupBytes, groupsAtOnce, groups, time };
}

/** Many jobs take a thread each. Few or long ones take a workgroup each. */
function choosePlan(context: Context, task: GridTask) {
  const [alone, wavefront] = [plan(context, task, 1), plan(context, task, THREADS)];
  return alone.time < Math.max(BRIEF, wavefront.time) ? alone : wavefront;
}

export function grid(context: Context, task: GridTask): void {
  const { jobs, band, point, cell, side, ends } = task;
  if (jobs.length === 0) return;
  const { queue, arena } = context;
  const { layout, efforts, blocks, abreast, groupBytes, groupsAtOnce, groups } = choosePlan(
    context,
    task,
  );
  const bound = bindOperands({
    ...task,
    rules: [point, cell],
    own: Object.fromEntries(layout.values.map((name) => [`side_${name}`, side[name]])),
  });
  const release = arena.scope();
  const { words, starts } = bandTable(band);
  const table = arena.words(words);
  const integers = {
    ...bound.integers,
    ...mapValues(starts, (start) => table.offset + start),

    rows: band.rows,
    columns: band.columns,
    firstEnd: band.columns - ends,
    blocks,
    ring: blocks * BLOCK < band.columns ? blocks - 1 : -1,
  };
  const passRows = layout.lanes * layout.height;
  const passesAtOnce = MOST_EFFORT / efforts.reduce((a, b) => Math.max(a, b));
  for (const [firstGroup, endGroup] of evenParts(groups, groupsAtOnce)) {
    for (const [firstPass, endPass] of evenParts(efforts.length, passesAtOnce)) {
      const pointEffort = firstPass === 0 ? (bound.effort * band.columns) / layout.lanes : 0;
      queue.launch({
        variant: `grid ${layout.lanes} ${bound.variant}`,
        integers: {
          ...integers,
          firstJob: firstGroup * abreast,
          endJob: Math.min(jobs.length, endGroup * abreast),
          firstPassRow: firstPass * passRows,
          endPassRow: Math.min(band.rows, endPass * passRows),
        },
        floats: { ...bound.floats, leeway: 1 - (band.rows + 2 * band.columns) * 2 ** -23 },
        scratch: { type: 'vec4f', bytes: groupBytes * (endGroup - firstGroup) },
        groups: endGroup - firstGroup,
        threads: THREADS,
        effort: pointEffort + sum(efforts.slice(firstPass, endPass)),
        print: () => printGrid(task, layout, bound),
      });
    }
  }
  release();
}
