import type { Backend } from '@tswarp/core';
import { correlate } from './correlate.js';
import { fold } from './fold.js';
import { glide } from './glide.js';
import { grid } from './grid.js';
import { map } from './map.js';
import { memory, view } from './memory.js';
import { pool } from './pool.js';
import { scan } from './scan.js';
import { select } from './select.js';
import { tile } from './tile.js';
import { walk } from './walk.js';

export { Cursor } from './cursor.js';
export { view };

/** Plain float64 loops. It runs anywhere, also where WebAssembly is forbidden. */
export const js: Backend = {
  name: 'js',
  open: async () => ({
    ...memory,
    precision: 'float64',
    appetite: { values: 2 ** 16, jobs: 1, cells: 4e6 },
    read: async (column) => view(column).slice(),
    positions: async (jobs) => Uint32Array.from(view(jobs)),
    close() {},
    tile,
    scan,
    pool,
    map,
    fold,
    grid,
    glide,
    walk,
    correlate,
    select,
  }),
};
