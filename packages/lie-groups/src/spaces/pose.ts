import { checkOption, InputError, refuseUnknownOptions, type Space, vectors } from '@tswarp/core';
import {
  composePoses,
  conjugate,
  dualOfPose,
  invertPose,
  minus,
  poseOfDual,
  rotate,
  splitPose,
} from '../algebra.js';
import type { Vector } from '../groups/group.js';
import { checkChannels, groupFrames, type GroupSpace } from './group-space.js';
import { inertialRotation } from './inertia.js';
import { product } from './product.js';
import { rotation } from './rotation.js';

/** Costs and blends treat the turn and the position apart; differences and frames are the group's. */
function poseSpace(name: string, turns: GroupSpace, weights: Record<string, number>): GroupSpace {
  for (const [option, weight] of Object.entries(weights)) {
    checkOption(Number.isFinite(weight) && weight >= 0, option, 'a number from 0 up', weight);
  }
  if (!Object.values(weights).some(Boolean)) {
    throw new InputError(`${Object.keys(weights).join(' and ')} must not both be 0`);
  }
  return {
    ...(product([turns, vectors([1, 1, 1])], Object.values(weights)) as Required<Space>),
    name,
    compose: composePoses,
    difference(x, a, b) {
      const [[p, s], [q, t]] = [splitPose(a), splitPose(b)];
      return [...turns.difference(x, p, q), ...rotate(x, conjugate(x, p), minus(x, t, s))];
    },
    frames: groupFrames(composePoses, dualOfPose, (x, sums) => invertPose(x, poseOfDual(x, sums))),
    check(channels, owner) {
      checkChannels(channels, 7, owner);
      turns.check(channels.slice(0, 4), owner);
    },
  };
}

/** Poses at the cost `rotation` x angle² + `translation` x |t - t'|². Both default to 1. */
export function weightedPose(
  options: { rotation?: number; translation?: number } = {},
): GroupSpace {
  refuseUnknownOptions(options, ['rotation', 'translation'], 'a pose');
  return poseSpace('pose', rotation, {
    rotation: options.rotation ?? 1,
    translation: options.translation ?? 1,
  });
}

/** Poses at the cost `alpha` x ω·Jω + `beta` x |t - t'|², where `inertia` is J. All default to 1. */
export function kinetic(
  options: { alpha?: number; beta?: number; inertia?: Vector } = {},
): GroupSpace {
  refuseUnknownOptions(options, ['alpha', 'beta', 'inertia'], 'the kinetic measure');
  const { alpha = 1, beta = 1, inertia } = options;
  return poseSpace('kinetic', inertia === undefined ? rotation : inertialRotation(inertia), {
    alpha,
    beta,
  });
}

/** A unit quaternion w, x, y, z, then a position x, y, z. */
export const pose: GroupSpace = /* @__PURE__ */ weightedPose();
