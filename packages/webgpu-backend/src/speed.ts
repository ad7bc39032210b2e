import { type Speed, THREAD_SPEED } from './batch.js';
import type { Gpu } from './gpu.js';
import { Queue } from './queue.js';
import { clamp } from './sizes.js';

const THREADS = 64;
const ROUNDS = 1024;
const EFFORT = 4 * ROUNDS;

const body = `
  var value = vec2f(f32(thread), f32(group));
  for (var i = 0u; i < task.rounds; i++) {
    value = min(value * value + 0.25, value.yx);
  }
  if (value.x + value.y < 0) { store(0, value.x); }`;

/**
 * Times a fixed loop on ever more threads. Real work would mislead: a kernel that abandoned most
 * of its jobs in one run may finish them all in the next.
 */
export async function measureSpeed(gpu: Gpu): Promise<Speed> {
  const queue = new Queue(gpu, { effort: Infinity, threads: THREADS });
  async function time(groups: number): Promise<number> {
    const start = performance.now();
    queue.launch({
      variant: 'speed',
      print: () => ({ body }),
      integers: { rounds: ROUNDS },
      groups,
      threads: THREADS,
      effort: EFFORT,
    });
    await queue.read('arena', 0, 1);
    return performance.now() - start;
  }
  const bestOfTwo = async (groups: number) => Math.min(await time(groups), await time(groups));
  try {
    const latency = await bestOfTwo(1);
    for (let groups = 16; ; groups *= 4) {
      const milliseconds = await bestOfTwo(groups);
      if (milliseconds < 2 * latency + 1 && groups < 2 ** 20) continue;
      const effort = (groups * THREADS * EFFORT) / Math.max(1, milliseconds - latency);
      return { effort, threads: clamp(Math.round(effort / THREAD_SPEED), THREADS, 2 ** 16) };
    }
  } finally {
    queue.close();
  }
}
