// Shapes, frames and GEM on rotations by their definitions, importing nothing from the product.
import { compose, conjugate, multiply, unit } from '../../packages/lie-groups/test/naive.ts';
import { angleCost, oracles, vectorCost } from './measure-oracles.ts';
import { gemEnds, springEnds } from './stretch-oracles.ts';
import { naiveNormalize, naiveSelect } from './oracles.ts';

const dot = (p, q) => p.reduce((total, part, c) => total + part * q[c], 0);
const isGap = (point) => !point.every(Number.isFinite);
export const pointsOf = (channels) => Array.from(channels[0], (_, i) => channels.map((c) => c[i]));
const channelsOf = (points) => points[0].map((_, c) => points.map((point) => point[c]));

/** A smooth movement: unit quaternions with width 4, poses with 7, and otherwise plain vectors. */
export function someMotion(random, length, width) {
  const points = pointsOf(Array.from({ length: width }, () => random.walk(length)));
  if (width < 4) return points;
  let turn = unit([...random.noise(4)]);
  return points.map((point) => {
    turn = unit(multiply(turn, [1, ...random.noise(3).map((part) => part / 8)]));
    return [...turn, ...point.slice(4).map((part) => part / 5)];
  });
}

/** The inverse of the normalised mean of sign-continuous quaternions, or of dual quaternions. */
function inverseMean(points) {
  let last = points[0].slice(0, 4);
  const [real, dual] = [Array(4).fill(0), Array(4).fill(0)];
  for (const point of points) {
    const sign = Math.sign(dot(last, point));
    last = point.slice(0, 4).map((part) => sign * part);
    const half = multiply([0, ...[4, 5, 6].map((c) => (point[c] ?? 0) / 2)], last);
    for (let c = 0; c < 4; c++) [real[c], dual[c]] = [real[c] + last[c], dual[c] + half[c]];
  }
  const back = conjugate(unit(real));
  if (points[0].length === 4) return back;
  const position = multiply(dual, conjugate(real)).map((part) => (-2 * part) / dot(real, real));
  return compose([...back, 0, 0, 0], [1, 0, 0, 0, ...position.slice(1)]);
}

export function normalizePoints(points, mode) {
  if (mode !== 'mount' && mode !== 'heading')
    return pointsOf(channelsOf(points).map((values) => naiveNormalize(values, mode)));
  const inverse = inverseMean(points);
  return points.map((point) =>
    mode === 'mount' ? compose(point, inverse) : compose(inverse, point),
  );
}

/** Every window of a stream, with NaN for those that hold a gap. */
export function windowCandidates(stream, query, distance, mode = 'none') {
  const normalized = normalizePoints(query, mode);
  return stream.slice(query.length - 1).map((_, start) => {
    const window = stream.slice(start, start + query.length);
    const value = window.some(isGap) ? NaN : distance(normalized, normalizePoints(window, mode));
    return { start, end: start + query.length, distance: value };
  });
}

/** The best match that ends at each sample of each gapless run. */
export function stretchCandidates(stream, ends) {
  const all = [];
  for (let first = 0, end = 0; first < stream.length; first = ++end) {
    while (end < stream.length && !isGap(stream[end])) end++;
    ends(stream.slice(first, end)).forEach((match, k) => {
      if (match)
        all.push({ start: first + match.start, end: first + k + 1, distance: match.distance });
    });
  }
  return all;
}

/** Under the defaults of a search, but with a window of 2 samples. */
export function candidates(id, stream, query) {
  const isRotation = query[0].length === 4;
  const cost = isRotation ? angleCost : vectorCost();
  const ends = { gem: gemEnds, spring: springEnds }[id];
  if (ends) return stretchCandidates(stream, (run) => ends(query, run, { cost }));
  const distance = (a, b) => oracles[id](a, b, { cost, window: 2, isCurved: isRotation });
  return windowCandidates(stream, query, distance, isRotation ? 'none' : 'z');
}

export function naiveShapes(id, stream, shapes, { top = Infinity, maxScore, overlap }) {
  const all = shapes.flatMap(({ label, series }) =>
    candidates(id, stream, series).map(({ start, end, distance }) => ({
      start,
      end,
      label,
      distance: distance / (id === 'gem' ? 1 : Math.sqrt(series.length)),
    })),
  );
  return naiveSelect(all, { top, maxDistance: maxScore, overlap }).map(({ distance, ...rest }) => ({
    ...rest,
    score: distance,
  }));
}
