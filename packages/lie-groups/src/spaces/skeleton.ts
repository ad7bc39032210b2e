import {
  type Arithmetic,
  checkOption,
  type Frame,
  InputError,
  type Point,
  refuseUnknownOptions,
  type Space,
} from '@tswarp/core';
import type { Vector } from '../groups/group.js';
import type { GroupSpace } from './group-space.js';
import { product, productFrame, slicer } from './product.js';
import { relater } from './relate.js';
import { rotation } from './rotation.js';

export interface SkeletonOptions {
  /** What each sensor records: `rotation` by default. */
  sensor?: GroupSpace;
  /** One for each sensor; 1 by default. */
  weights?: Vector;
}

const ROOT = -1;

const UNCHANGED: Frame = { terms: () => [], solve: () => [], apply: (_, point) => [...point] };

/** The sensors, each after its parent. */
function fromTheRoots(parents: Vector): number[] {
  checkOption(
    Array.isArray(parents) && parents.length > 0,
    'parents',
    'a list with an entry for each sensor',
    parents,
  );
  parents.forEach((parent, k) => {
    const isValid = Number.isInteger(parent) && parent >= ROOT && parent < parents.length;
    checkOption(isValid, `parents[${k}]`, 'the index of a sensor, or -1 for a root', parent);
  });
  const order = [ROOT];
  for (const known of order) parents.forEach((parent, k) => parent === known && order.push(k));
  if (order.length <= parents.length) throw new InputError('parents must form a tree, not a cycle');
  return order.slice(1);
}

/** Sensors on a body, compared by the transform from each one's parent. A root's parent is -1. */
export function skeleton(parents: Vector, options: SkeletonOptions = {}): Space {
  refuseUnknownOptions(options, ['sensor', 'weights'], 'a skeleton');
  const { sensor = rotation, weights } = options;
  checkOption(
    typeof sensor?.compose === 'function',
    'sensor',
    'a space of rotations, poses or angles',
    sensor,
  );
  const order = fromTheRoots(parents);
  const sensors = product(
    parents.map(() => sensor),
    weights,
  ) as Required<Space>;
  const channels = parents.map(() => sensor.channels);
  const part = slicer(channels);
  const relate = relater(sensor);

  const toJoints = <V>(x: Arithmetic<V>, world: Point<V>) =>
    parents.flatMap((parent, k) =>
      parent === ROOT ? part(world, k) : sensor.difference(x, part(world, parent), part(world, k)),
    );

  function toWorld<V>(x: Arithmetic<V>, joints: Point<V>): V[] {
    const world = parents.map((_, k) => part(joints, k));
    for (const k of order)
      if (parents[k] !== ROOT) world[k] = sensor.compose(x, world[parents[k]], world[k]);
    return world.flat();
  }

  // Remounting a parent changes both sides of its children's joints, so mounts come off in the world.
  const { mount } = sensors.frames;
  return {
    ...sensors,
    name: 'skeleton',
    frames: {
      mount: {
        ...mount,
        terms: (x, point) => mount.terms(x, toWorld(x, point)),
        apply: (x, point, values) => toJoints(x, mount.apply(x, toWorld(x, point), values)),
      },
      heading: productFrame(
        parents.map((parent) => (parent === ROOT ? sensor.frames.heading : UNCHANGED)),
        channels,
      ),
    },
    admit(all) {
      sensors.admit(all);
      // Children first, while their parents are still in the world's frame.
      for (const k of order.toReversed()) {
        if (parents[k] !== ROOT) relate(part(all, parents[k]), part(all, k));
      }
      sensors.admit(all);
    },
  };
}
