// Frames for groups of adjacent windows, from the sums of cells of as many samples. A group is read
// as one short window of cells, with a slack that covers how its own windows differ from that.
import {
  type Arithmetic,
  bySample,
  CEILING,
  FLOOR,
  type Inputs,
  type Normalization,
  recordOnce,
  roundoff,
  type Symbolic,
  eachBySample,
} from '@tswarp/core';
import { FARTHEST, sumsRule, UNSURE } from '../windows/frame-rules.js';
import { type Frames, type Framing, sumError, type Windows } from '../windows/frame-windows.js';
import type { Tiling } from '../windows/tiling.js';

const copyRule = recordOnce(() => (_, v) => ({ sum: v.cellSum, squares: v.cellSquares }));

/** Every window of a group holds the core, and some of the samples in up to three edge cells. */
function splitGroup(x: Arithmetic<Symbolic>, v: Inputs) {
  const ofEdge = (name: string) =>
    x.add(
      x.mul(x.add(v[`first${name}`], v[`last${name}`]), v.hasEdge),
      x.mul(v[`inner${name}`], v.hasInner),
    );
  const [edgeSum, edgeSquares] = [ofEdge('Sum'), ofEdge('Squares')];
  const coreSum = x.sub(v.sum, edgeSum);
  const coreMean = x.mul(coreSum, v.perCoreSample);
  const edgeOffset = x.sub(edgeSum, x.mul(coreMean, v.edgeSamples));
  // The most that rounding can move an energy below.
  const doubt = x.add(x.mul(v.squares, v.energyError), v.leastEnergy);
  // Energies are sums of squares around the core's mean.
  const coreEnergy = x.sub(x.sub(v.squares, edgeSquares), x.mul(coreSum, coreMean));
  const edgeEnergy = x.add(x.sub(edgeSquares, x.mul(coreMean, x.add(edgeSum, edgeOffset))), doubt);
  return { coreMean, edgeOffset, coreEnergy, edgeEnergy, doubt };
}

/**
 * The mean counts every edge sample half, so each is off by a half in a window: by Cauchy-Schwarz,
 * that moves the window by `sqrt(edgeEnergy * edgeSamples / (4 * length))` at most. A window's energy
 * lies between the core's and that with the edge's; the scale is the one of least relative error.
 * The two errors are orthogonal, and a distance to an envelope changes by no more than they do.
 */
const groupFrameRule = recordOnce((mode: Normalization) => (x, v) => {
  const { coreMean, edgeOffset, coreEnergy, edgeEnergy, doubt } = splitGroup(x, v);
  const centre = mode === 'none' ? v.origin : x.add(coreMean, x.mul(edgeOffset, v.perTwoLengths));
  const mean = x.max(x.min(centre, FARTHEST), -FARTHEST);
  let moved = mode === 'none' ? doubt : x.add(x.mul(edgeEnergy, v.edgeShare), doubt);
  let scale = x.constant(1);
  if (mode === 'z') {
    const low = x.sqrt(x.max(x.sub(coreEnergy, doubt), 0));
    const high = x.sqrt(x.add(x.add(coreEnergy, doubt), edgeEnergy));
    scale = x.div(v.twoRoots, x.add(low, high));
    moved = x.add(moved, x.square(x.mul(x.sub(high, low), 0.5)));
  }
  const rounding = mode === 'none' ? x.mul(x.add(x.abs(mean), 1), v.rounding) : v.rounding;
  const slack = x.add(x.mul(x.mul(x.sqrt(moved), scale), 1.02), rounding);
  return {
    mean: x.mul(mean, v.cell),
    scale: x.mul(scale, v.perCell),
    slack: x.select(x.less(v.squares, CEILING ** 2 / 2), slack, UNSURE),
    bound: 0,
  };
});

/** Its samples are the sums of cells. No group is `REMOVED`: one with a gap is `UNSURE`. */
export function frameGroups(
  { session, tiling, mode, numbers }: Framing,
  windows: Windows,
  pooled: Tiling,
): Frames {
  const cell = tiling.pitch / pooled.pitch;
  const [samples, cellSquares, sum, squares, mean, scale, slack, bound] = Array.from(
    { length: 8 },
    () => session.column(windows.samples.length / cell),
  );
  const tiles = session.jobs(pooled.firstPositions(windows.tiles.length));
  const cells = { sum: samples, squares: cellSquares };
  session.pool({
    values: windows.samples,
    size: cell,
    rule: sumsRule(),
    combine: { sum: 'sum', squares: 'sum' },
    into: cells,
  });
  session.scan({
    jobs: tiles,
    length: pooled.length,
    count: pooled.stride,
    rule: copyRule(),
    operands: eachBySample({ cellSum: samples, cellSquares }),
    into: { sum, squares },
  });

  const { length } = tiling;
  const edgeCells = cell === 1 ? 0 : pooled.length + 1 - Math.floor(length / cell);
  const edgeSamples = edgeCells * cell;
  const edgeCell = (name: string, index: number) => ({
    [`${name}Sum`]: bySample(samples, index),
    [`${name}Squares`]: bySample(cellSquares, index),
  });
  session.map({
    jobs: tiles,
    steps: pooled.stride,
    rule: groupFrameRule(mode),
    operands: {
      ...eachBySample({ sum, squares }),
      ...edgeCell('first', 0),
      ...edgeCell('inner', Math.max(0, pooled.length - 2)),
      ...edgeCell('last', pooled.length - 1),
      hasEdge: Number(edgeCells > 0),
      hasInner: Number(edgeCells === 3),
      edgeSamples,
      edgeShare: edgeSamples / (4 * length),
      perCoreSample: 1 / (pooled.length * cell - edgeSamples),
      perTwoLengths: 1 / (2 * length),
      twoRoots: 2 * Math.sqrt(length),
      cell,
      perCell: 1 / cell,
      energyError: 6 * (sumError(session, pooled.length) + cell * roundoff(session.precision)),
      leastEnergy: 2 ** 14 * length * FLOOR ** 2,
      rounding: numbers.error * numbers.reach,
      origin: windows.origins(windows.tilePositions),
    },
    into: eachBySample({ mean, scale, slack, bound }),
  });
  return { tiles, samples, mean, scale, slack, bound };
}
