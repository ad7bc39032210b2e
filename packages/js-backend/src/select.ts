import type { Jobs, SelectTask } from '@tswarp/core';
import { memory, view } from './memory.js';

export async function select({ jobs, steps, group, scores, threshold }: SelectTask): Promise<Jobs> {
  const values = view(scores);
  const kept: number[] = [];
  for (const position of view(jobs)) {
    for (let first = position; first < position + steps; first += group) {
      let i = first;
      while (i < first + group && !(values[i] <= threshold)) i++;
      if (i < first + group) kept.push(first);
    }
  }
  return memory.jobs(kept);
}
