import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pose, rotation } from '@tswarp/lie-groups';
import { dtw, gem } from '@tswarp/measures';
import type { Bench } from '../../bench.js';
import { labelRobotTasks } from '../../robot-tasks.js';
import type { Row, Table } from '../../table.js';

export async function robotAccuracy(bench: Bench): Promise<Table | undefined> {
  const { data } = bench;
  if (!data || !existsSync(join(data, 'motion/robotasks')))
    return bench.missing('motion/robotasks in the folder of --data');
  const shuffles = bench.quick ? 1 : 5;
  const rows = [];
  for (const space of [rotation, pose]) {
    const row: Row = { Space: space.name };
    for (const measure of [gem, dtw]) {
      let [right, total] = [0, 0];
      for (let seed = 1; seed <= shuffles; seed++) {
        const outcome = await labelRobotTasks(data, { measure, space }, seed);
        [right, total] = [right + outcome.right, total + outcome.total];
      }
      row[measure.id.toUpperCase()] = `${right} of ${total}`;
    }
    rows.push(row);
  }
  return {
    title: "Labelling a robot's demonstrations",
    note: `Four tasks, labelled from one demonstration each. The other 32 are joined in shuffled
      order at speeds from 0.6 to 1.6; shuffles: ${shuffles}. Default parameters, overlap 0.25. One
      is right if the segment that covers most of it has its label.`,
    rows,
  };
}
