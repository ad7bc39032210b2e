import type { Suite } from '../bench.js';
import { commandTimes } from './measures/commands.js';
import { caseNames, sweep } from './measures/sweep.js';
import { sweepTables } from './measures/tables.js';

export const suite: Suite = async function* (bench) {
  const cells = [];
  for (const name of caseNames) cells.push(...(await sweep(name, bench.quick ? 1 : 3)));
  yield* sweepTables(cells, 'in Node');
  const commands = commandTimes(bench);
  if (commands) yield commands;
};
