// The schedules one by one, so that a bundle holds only those that it calls.
import { Heap } from './heap.js';
import { LANES } from './lanes.js';

export { bindFold } from './fold.js';
export { bindGlide } from './glide.js';
export { bindGrid } from './grid.js';

export { supportsWasm } from './support.js';
export { bindWalk } from './walk.js';
export { Heap };

export const createInlineMemory = (): Heap => new Heap(LANES.float64);
