import { readFileSync } from 'node:fs';
import type { Dtw, initSync } from '@bsull/augurs/dtw';
import type { Bench } from '../bench.js';
import { importInstalled, locate } from '../installed.js';

/** Converts the input outside the clock, and gives the call to time. */
type PairPeer = (a: Float64Array, b: Float64Array) => () => number;

async function augurs(bench: Bench): Promise<PairPeer | undefined> {
  const name = '@bsull/augurs/dtw';
  const library = await importInstalled<{ Dtw: typeof Dtw; initSync: typeof initSync }>(
    bench,
    name,
  );
  if (!library) return undefined;
  library.initSync({ module: readFileSync(new URL('dtw_bg.wasm', locate(bench, name))) });
  const measure = library.Dtw.euclidean();
  return (a, b) => () => measure.distance(a, b);
}

async function dtw(bench: Bench): Promise<PairPeer | undefined> {
  type Measure = new () => { compute(a: number[], b: number[]): number };
  const library = await importInstalled<{ default: Measure }>(bench, 'dtw');
  if (!library) return undefined;
  const measure = new library.default();
  return (a, b) => {
    const [first, second] = [[...a], [...b]];
    return () => Math.sqrt(measure.compute(first, second));
  };
}

export const npmPeers = async (bench: Bench) => ({
  augurs: await augurs(bench),
  'npm dtw': await dtw(bench),
});
