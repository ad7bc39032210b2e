// The schedules one by one, so that a bundle holds only those that it calls.
import type { InlineMemory } from '@tswarp/core';
import { memory, view } from './memory.js';

export { Evaluator } from './compile.js';
export { fold } from './fold.js';
export { glide } from './glide.js';
export { grid } from './grid.js';
export { Sweeper } from './sweeper.js';
export { walk } from './walk.js';

export const createInlineMemory = (): InlineMemory => ({ ...memory, view });
