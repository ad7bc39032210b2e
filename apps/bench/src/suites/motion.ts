import type { Suite } from '../bench.js';
import { monitoring } from './motion/monitoring.js';
import { robotAccuracy } from './motion/robot-accuracy.js';
import { spaces } from './motion/spaces.js';

export const suite: Suite = async function* (bench) {
  yield await spaces(bench);
  yield await monitoring(bench);
  const accuracy = await robotAccuracy(bench);
  if (accuracy) yield accuracy;
};
