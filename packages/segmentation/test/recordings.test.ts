import { chooseChannels } from '@tswarp/datasets';
import { openDataset } from '@tswarp/datasets/node';
import { pose, rotation } from '@tswarp/lie-groups';
import { dtw, gem } from '@tswarp/measures';
import { segment } from '@tswarp/segmentation';
import { describe, expect, test } from 'vitest';
import { labelRobotTasks } from '../../../apps/bench/src/robot-tasks.ts';
import { hasSharedData, sharedData } from '../../../test/support/requirements.ts';

async function columns(name, wanted) {
  const file = await openDataset(`${sharedData}streams/mitdb/${name}`);
  const all = chooseChannels(file, wanted).map((channel) => channel.read(0, channel.length));
  return Promise.all(all).finally(() => file.close());
}

describe.runIf(hasSharedData())('real recordings', () => {
  test.each([gem, dtw].map((measure) => [measure.id, measure]))(
    '%s labels all 326 beats of MIT-BIH 119',
    async (_, measure) => {
      const [lead] = await columns('119.hea', 'MLII');
      const [samples, codes] = await columns('119.atr', 'sample,code');
      const beats = [...samples]
        .map((sample, k) => ({ sample, label: { 1: 'N', 5: 'V' }[codes[k]] }))
        .filter(({ sample, label }) => label && sample >= 100 && sample < 107_900);
      expect([beats.length, beats.filter(({ label }) => label === 'V').length]).toEqual([326, 80]);

      const shapes = [
        { label: 'N', series: lead.subarray(108_302, 108_482) },
        { label: 'V', series: lead.subarray(108_494, 108_674) },
      ];
      const { segments } = await segment(lead.subarray(0, 108_000), shapes, {
        measure,
        overlap: 0.25,
        top: 326,
      });
      const isRight = ({ sample, label }) =>
        segments.some((s) => s.label === label && s.start <= sample && sample < s.end);
      expect(beats.filter((beat) => !isRight(beat))).toEqual([]);
    },
  );

  test.each([
    ['rotations', rotation],
    ['poses', pose],
  ])("GEM labels a robot's demonstrations from their %s", async (_, space) => {
    const { right, total } = await labelRobotTasks(sharedData, { measure: gem, space });
    expect(total).toBe(32);
    expect(right).toBeGreaterThanOrEqual(28);
  });
});
