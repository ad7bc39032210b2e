import { InputError, type SpaceOptions } from '@tswarp/core';
import type { ChannelChoice } from '@tswarp/datasets';
import { counted } from '../output/print.js';

export interface SpaceFlags extends Pick<ChannelChoice, 'space'> {
  readonly weights?: readonly number[];
}

/** Several sensors become a product. A pose may have two weights: its rotation's and its position's. */
export async function spaceSettings(flags: SpaceFlags, channels?: number): Promise<SpaceOptions> {
  const { space: name = 'real', weights } = flags;
  if (name === 'real') return { weights };
  const groups = await import('@tswarp/lie-groups');
  const count = channels === undefined ? 1 : channels / groups[name].channels;
  const hasPairs = name === 'pose' && weights?.length === 2 * count;
  if (weights && !hasPairs && weights.length !== count) {
    const pairs = name === 'pose' ? ', or two: for its rotation and its position' : '';
    throw new InputError(
      `--weights lists ${weights.length} for ${counted(count, 'sensor')}; each takes one${pairs}`,
    );
  }
  const sensors = Array.from({ length: count }, (_, k) =>
    hasPairs
      ? groups.weightedPose({ rotation: weights[2 * k], translation: weights[2 * k + 1] })
      : groups[name],
  );
  const factors = hasPairs ? undefined : weights;
  return { space: count === 1 && !factors ? sensors[0] : groups.product(sensors, factors) };
}
