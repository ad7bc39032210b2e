// Demonstrations of four tasks (Auddy et al. 2023), joined into one recording and labelled.
import { join } from 'node:path';
import { seeded } from '@tswarp/conformance';
import type { Space } from '@tswarp/core';
import { openCollection } from '@tswarp/datasets/node';
import { segment, type SegmentOptions } from '@tswarp/segmentation';

const TASKS = ['bottle2shelf', 'openbox', 'platestandingtolying', 'pouring'];
/** A demonstration has 1,000 samples; every fifth is plenty. */
const STEP = 5;
const SPEEDS = { least: 0.6, most: 1.6 };

function pointsAt(speed: number, channels: Float64Array[]): number[][] {
  const length = Math.floor(channels[0].length / (STEP * speed));
  return Array.from({ length }, (_, i) =>
    channels.map((values) => values[Math.floor(i * STEP * speed)]),
  );
}

/**
 * The first demonstration of each task is its shape; the others are shuffled and played at random
 * speeds. One is right if the segment that covers most of it has its label.
 */
export async function labelRobotTasks(
  data: string,
  options: SegmentOptions & { space: Space },
  seed = 1,
) {
  const random = seeded(seed);
  const [shapes, played] = [[], []] as { label: string; series: number[][] }[][];
  for (const label of TASKS) {
    const path = join(data, 'motion/robotasks', `${label}.npy`);
    const { series } = await openCollection(path, { space: 'pose', quaternionOrder: 'wxyz' });
    const [example, ...others] = (series as { channels: Float64Array[] }[]).map(({ channels }) =>
      channels.slice(0, options.space.channels),
    );
    shapes.push({ label, series: pointsAt(1, example) });
    for (const channels of others) {
      const speed = SPEEDS.least + random.uniform() * (SPEEDS.most - SPEEDS.least);
      played.splice(random.integer(0, played.length), 0, {
        label,
        series: pointsAt(speed, channels),
      });
    }
  }
  const stream = played.flatMap(({ series }) => series);
  const { segments } = await segment(stream, shapes, { overlap: 0.25, ...options });
  let end = 0;
  const right = played.filter(({ label, series }) => {
    const start = end;
    end += series.length;
    const shared = segments.map((each) => Math.min(each.end, end) - Math.max(each.start, start));
    return segments[shared.indexOf(Math.max(...shared))].label === label;
  });
  return { right: right.length, total: played.length };
}
