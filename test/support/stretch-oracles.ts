// GEM and SPRING as their papers give them, on a full matrix, importing nothing from the product.
// A series is a list of points, and a point a list of numbers.

const range = (length) => Array.from({ length }, (_, i) => i);

/** For each sample of the stream, the best match that ends there, with its path. */
export function gemEnds(query, stream, { shrink = 2, stretch = 2, alpha = 0.01, p = 2, weights }) {
  const moves = [
    ...range(stretch).map((l) => [1, l + 1]),
    ...range(shrink - 1).map((k) => [k + 2, 1]),
  ];
  const cells = [];
  query.forEach((q, i) => {
    cells[i] = stream.map((s, j) => {
      const u = s.map((value, c) => value - q[c]);
      if (i === 0) return { total: 0, length: 1, offset: u, start: j, at: [i, j] };
      let best;
      for (const [k, l] of moves) {
        const from = cells[i - k]?.[j - l];
        if (!from) continue;
        const e = u.map((value, c) => (1 - alpha) ** (l / k) * (from.offset[c] - value));
        const squared = e.reduce((sum, value, c) => sum + (weights?.[c] ?? 1) * value ** 2, 0);
        const total = from.total + squared ** (p / 2);
        const next = {
          total,
          length: from.length + 1,
          offset: u.map((value, c) => value + e[c]),
          start: from.start,
          from,
          at: [i, j],
        };
        if (!best || next.total / next.length < best.total / best.length) best = next;
      }
      return best;
    });
  });
  return cells
    .at(-1)
    .map((cell) => cell && { ...cell, distance: (cell.total / cell.length) ** (1 / p) });
}

export function springEnds(query, stream, { cost }) {
  let row = range(stream.length + 1).map((start) => ({ total: 0, start }));
  for (const q of query) {
    const next = [{ total: Infinity }];
    stream.forEach((s, j) => {
      const from = [row[j], row[j + 1], next[j]].reduce((best, other) =>
        other.total < best.total ? other : best,
      );
      next.push({ total: from.total + cost(q, s), start: from.start });
    });
    row = next;
  }
  return row.slice(1).map(({ total, start }) => ({ start, distance: Math.sqrt(total) }));
}
