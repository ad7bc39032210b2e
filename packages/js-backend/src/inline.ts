import type { InlineEngine } from '@tswarp/core';
import { fold } from './fold.js';
import { grid } from './grid.js';
import { memory, view } from './memory.js';

export { evaluator } from './compile.js';

export function createInlineEngine(): InlineEngine {
  return {
    ...memory,
    view,
    bindFold: (task) => () => fold(task),
    bindGrid: (task) => () => grid(task),
  };
}
