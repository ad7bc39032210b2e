// For a measure without bounds: every distance, as a matrix has them, and the best again in float64.
import type { Session } from '@tswarp/core';
import { exactDistance } from '@tswarp/measures/engine';
import type { Packed } from '../matrix/collection.js';
import { matrixRunner } from '../matrix/matrix-runner.js';
import type { Measuring } from '../measuring.js';
import type { Scan } from './pruned-scan.js';
import { lengthOf, type Member } from './shortlist.js';

const MOST_PAIRS = 2 ** 20;

/** The share by which a distance may be off. In float32 this is generous, but not proven. */
const DOUBT = { float64: 1e-9, float32: 0.1 };

function repack(members: readonly Member[]): Packed {
  const starts = new Uint32Array(members.length + 1);
  members.forEach((member, k) => (starts[k + 1] = starts[k] + lengthOf(member) + 1));
  const channels = members[0].channels.map((_, c) => {
    const values = new Float64Array(starts[members.length]);
    members.forEach((member, k) => values.set(member.channels[c], starts[k]));
    return values;
  });
  return { channels, starts, order: Uint32Array.from(members.keys()) };
}

export function plainScan(session: Session, measuring: Measuring, all: readonly Member[]): Scan {
  const { recipe, normalizer } = measuring;
  const doubt = DOUBT[session.precision];
  return {
    async run(candidates, shortlists, pause) {
      const [b, columns] = [repack(candidates), candidates.length];
      const fitting = session.appetite.values / (lengthOf(all.at(-1)!) + 1);
      const step = Math.ceil(Math.min(MOST_PAIRS / columns, fitting));
      for (let first = 0; first < all.length; first += step) {
        const release = session.scope();
        const queries = all.slice(first, first + step);
        const pairs = { rows: queries.length, columns, isTriangle: false };
        const runner = matrixRunner(session, { recipe, normalizer, a: repack(queries), b, pairs });
        const range = { from: 0, to: queries.length * columns };
        const { distances } = await runner.run(
          { ...range, samples: [], offset: 0, history: 0, threshold: Infinity, mayDefer: false },
          (share = 0) => pause((first + share * queries.length) / all.length),
        );
        release();
        queries.forEach((query, q) => {
          const list = shortlists[first + q];
          candidates.forEach(({ index, channels }, c) => {
            const distance = distances[q * columns + c];
            const error = distance < Infinity ? doubt * Math.abs(distance) : 0;
            if (distance - error > list.reach) return;
            const confirm = () => exactDistance(recipe, query.channels, channels);
            list.consider({ index, least: distance - error, most: distance + error, confirm });
          });
        });
      }
    },
  };
}
