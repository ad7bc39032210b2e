// Naive definitions, which import nothing from the product.

export function naiveDtw(a, b, radius = Infinity) {
  const [before, after] = [Math.max(0, a.length - b.length), Math.max(0, b.length - a.length)];
  const table = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(Infinity));
  table[0][0] = 0;
  for (let i = 1; i <= a.length; i++) {
    for (
      let j = Math.max(1, i - radius - before);
      j <= Math.min(b.length, i + radius + after);
      j++
    ) {
      const best = Math.min(table[i - 1][j - 1], table[i - 1][j], table[i][j - 1]);
      table[i][j] = (a[i - 1] - b[j - 1]) ** 2 + best;
    }
  }
  return Math.sqrt(table[a.length][b.length]);
}

export const naiveEuclidean = (a, b) =>
  Math.sqrt(a.reduce((sum, v, i) => sum + (v - b[i]) ** 2, 0));

/** A distance that scales with its series, computed where their squares cannot underflow. */
export const atAnyScale = (distance) => (a, b) => {
  const unit = 2 ** Math.floor(Math.log2(Math.max(...[...a, ...b].map(Math.abs)) || 1));
  const [left, right] = [a, b].map((series) => series.map((value) => value / unit));
  return unit * distance(left, right);
};

export function naiveNormalize(series, mode) {
  if (mode === 'none') return Array.from(series);
  const shifted = Array.from(series, (value) => value - series[0]);
  const size = Math.max(...shifted.map(Math.abs));
  if (size === 0) return shifted;
  const scaled = shifted.map((value) => value / size);
  const mean = scaled.reduce((a, b) => a + b) / series.length;
  const deviation = Math.sqrt(scaled.reduce((sum, v) => sum + (v - mean) ** 2, 0) / series.length);
  return scaled.map((value) => (value - mean) * (mode === 'z' ? 1 / deviation : size));
}

export function naiveProfile(stream, query, distance, mode = 'z') {
  const normalized = naiveNormalize(query, mode);
  return Array.from({ length: stream.length - query.length + 1 }, (_, start) => {
    const window = Array.from(stream.slice(start, start + query.length));
    return window.every(Number.isFinite) ? distance(normalized, naiveNormalize(window, mode)) : NaN;
  });
}

export function naiveSelect(candidates, { top, maxDistance, overlap = 0, quantum = 0 }) {
  top ??= maxDistance === undefined ? 1 : Infinity;
  const rank = (distance) => (quantum ? Math.round(distance / quantum) : distance);
  const ordered = candidates
    .filter(({ distance }) => rank(distance) <= rank(maxDistance ?? Infinity))
    .sort((a, b) => rank(a.distance) - rank(b.distance) || a.start - b.start || a.end - b.end);
  const kept = [];
  for (const a of ordered) {
    const clashes = (b) =>
      Math.min(a.end, b.end) - Math.max(a.start, b.start) >
      overlap * Math.min(a.end - a.start, b.end - b.start) + 1e-9;
    if (kept.length < top && !kept.some(clashes)) kept.push(a);
  }
  return kept;
}

export function naiveWalk(a, b, before, after, cost = (p, q) => (p - q) ** 2) {
  const path = [[0, 0]];
  for (;;) {
    const [i, j] = path.at(-1);
    const steps = [
      [i + 1, j + 1],
      [i + 1, j],
      [i, j + 1],
    ].filter(([k, l]) => k < a.length && l < b.length && l - k >= -before && l - k <= after);
    if (steps.length === 0)
      return { path, total: path.reduce((sum, [k, l]) => sum + cost(a[k], b[l]), 0) };
    path.push(
      steps.reduce((best, [k, l]) =>
        cost(a[k], b[l]) < cost(a[best[0]], b[best[1]]) ? [k, l] : best,
      ),
    );
  }
}
