import type { Suite } from '../bench.js';
import { boundExperiments } from './experiments/bounds.js';
import { cbfErrors } from './experiments/cbf.js';
import { indexCost } from './experiments/index-cost.js';
import { suite as thesis } from './experiments/thesis.js';

export const suite: Suite = async function* (bench) {
  yield* boundExperiments(bench);
  yield await indexCost(bench);
  yield await cbfErrors(bench);
  yield* thesis(bench);
};
