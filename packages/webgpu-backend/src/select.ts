import type { Jobs, SelectTask } from '@tswarp/core';
import type { Context } from './context.js';
import { ACCESS_EFFORT, INFINITY, LARGEST_FLOAT } from './kernel.js';

const THREADS = 256;

// A workgroup keeps its own positions in order, and claims their places with one atomic addition.
const declarations = `
  var<workgroup> votes: array<atomic<u32>, THREADS / 32>;
  var<workgroup> claimed: u32;
  fn votesBefore(thread: u32) -> u32 {
    var count = 0u;
    for (var first = 0u; first < thread; first += 32) {
      count += countOneBits(extractBits(atomicLoad(&votes[first / 32]), 0, thread - first));
    }
    return count;
  }`;

const body = `
  let job = (group * THREADS + thread) / task.groups;
  var first = (group * THREADS + thread) % task.groups * task.size;
  var isKept = false;
  if (job < task.jobs) {
    first += arena[task.positions + job];
    for (var i = 0u; i < task.size; i++) {
      isKept |= load(task.scores + first + i) <= task.threshold;
    }
  }
  if (isKept) { atomicOr(&votes[thread / 32], 1u << (thread % 32)); }
  workgroupBarrier();
  if (thread == 0) {
    let count = votesBefore(THREADS);
    if (count > 0) { claimed = atomicAdd(&scratch[0], count); }
  }
  workgroupBarrier();
  if (isKept) { arena[task.kept + claimed + votesBefore(thread)] = first; }`;

/** The float32 that splits float32 scores just as the threshold does. */
function narrow(threshold: number): number {
  if (Math.abs(threshold) >= INFINITY) return threshold > 0 ? LARGEST_FLOAT : -INFINITY;
  const roundsUp = Math.fround(threshold) > threshold;
  return roundsUp ? threshold - Math.abs(threshold) * 2 ** -24 : threshold;
}

export async function select({ queue, arena }: Context, task: SelectTask): Promise<Jobs> {
  const { jobs, steps, group: size, scores, threshold } = task;
  const groups = steps / size;
  const room = arena.column(jobs.length * groups);
  queue.add({ encode: (batch) => batch.write(Uint32Array.of(0), batch.buffers.scratch, 0) });
  queue.launch({
    variant: 'select',
    integers: {
      positions: jobs.offset,
      jobs: jobs.length,
      groups,
      size,
      scores: scores.offset,
      kept: room.offset,
    },
    floats: { threshold: narrow(threshold) },
    scratch: { type: 'atomic<u32>', bytes: 4 },
    groups: Math.ceil(room.length / THREADS),
    threads: THREADS,
    effort: (size + 4) * ACCESS_EFFORT,
    print: () => ({ declarations, body }),
  });
  const [count] = new Uint32Array(await queue.read('scratch', 0, 1));
  return { ...arena.shorten(room, count), holds: 'positions' };
}
