import { InputError, type Space } from '@tswarp/core';
import { pose, weightedPose } from './pose.js';
import { product } from './product.js';
import { rotation } from './rotation.js';

/**
 * The space of as many sensors as `channels` hold; one by default. Each takes a weight, and a pose
 * may take two: its rotation's and its position's.
 */
export function sensorSpace(
  name: 'rotation' | 'pose',
  channels?: number,
  weights?: readonly number[],
): Space {
  const sensor = { rotation, pose }[name];
  const count = channels === undefined ? 1 : channels / sensor.channels;
  const hasPairs = name === 'pose' && weights?.length === 2 * count;
  if (weights && !hasPairs && weights.length !== count) {
    const pairs = name === 'pose' ? ', or two: for its rotation and its position' : '';
    const sensors = count === 1 ? '1 sensor' : `${count} sensors`;
    throw new InputError(
      `the weights number ${weights.length} for ${sensors}; each takes one${pairs}`,
    );
  }
  const sensors = Array.from({ length: count }, (_, k) =>
    hasPairs ? weightedPose({ rotation: weights[2 * k], translation: weights[2 * k + 1] }) : sensor,
  );
  const factors = hasPairs ? undefined : weights;
  return count === 1 && !factors ? sensors[0] : product(sensors, factors);
}
