// Each measure as its paper gives it, on a full matrix, importing nothing from the product.
// A series is a list of points, and a point a list of numbers.
import { naiveWalk } from './oracles.ts';
import { gemEnds, springEnds } from './stretch-oracles.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const range = (length) => Array.from({ length }, (_, i) => i);

export const vectorCost = (weights) => (p, q) =>
  sum(p.map((value, c) => (weights?.[c] ?? 1) * (value - q[c]) ** 2));

export function angleCost(p, q) {
  const chord = (sign) => Math.hypot(...range(4).map((c) => p[c] + sign * q[c]));
  return (4 * Math.atan2(Math.min(chord(1), chord(-1)), Math.max(chord(1), chord(-1)))) ** 2;
}

export const poseCost = (p, q) => angleCost(p, q) + vectorCost()(p.slice(4), q.slice(4));

function allows(n, m, { window, itakura }) {
  return (i, j) => {
    const radius = window ?? Infinity;
    if (j - i < -radius - Math.max(0, n - m) || j - i > radius + Math.max(0, m - n)) return false;
    const within = (rows, columns) =>
      columns >= (rows * m) / n / itakura - 1e-9 && columns <= (rows * m * itakura) / n + 1e-9;
    return itakura === undefined || (within(i, j) && within(n - 1 - i, m - 1 - j));
  };
}

/** The rows of a dynamic programme, with its borders at index 0. */
function table(
  a,
  b,
  options,
  cell,
  { top = () => Infinity, side = () => Infinity, outside = Infinity } = {},
) {
  const isAllowed = allows(a.length, b.length, options);
  const rows = [[0, ...b.map((_, j) => top(j))]];
  a.forEach((_, i) => {
    const row = [side(i)];
    b.forEach((_, j) =>
      row.push(isAllowed(i, j) ? cell(i, j, rows[i][j], rows[i][j + 1], row[j]) : outside),
    );
    rows.push(row);
  });
  return rows;
}

const corner = (...args) =>
  table(...args)
    .at(-1)
    .at(-1);
const warp = (a, b, options, costAt) =>
  corner(a, b, options, (i, j, ...before) => costAt(i, j) + Math.min(...before));
const rootOf = (cost) => (p, q) => Math.sqrt(cost(p, q));

function softDtw(a, b, options) {
  const { cost, gamma = 1 } = options;
  return corner(a, b, options, (i, j, ...before) => {
    const least = Math.min(...before);
    return (
      cost(a[i], b[j]) +
      least -
      gamma * Math.log(sum(before.map((v) => Math.exp((least - v) / gamma))))
    );
  });
}

function lp(a, b, { weights, isCurved, cost }, p) {
  const sizes = a.flatMap((point, i) =>
    isCurved
      ? Math.sqrt(cost(point, b[i]))
      : point.map((v, c) => Math.sqrt(weights?.[c] ?? 1) * Math.abs(v - b[i][c])),
  );
  return p === Infinity ? Math.max(...sizes) : sum(sizes.map((size) => size ** p)) ** (1 / p);
}

function alignmentScores(a, b, options, floor) {
  const { cost, epsilon = 0.25, match = 1, mismatch = 1, gap = 1 } = options;
  const border = (k) => Math.max(floor, -gap * (k + 1));
  const cell = (i, j, diagonal, up, left) =>
    Math.max(
      floor,
      diagonal + (rootOf(cost)(a[i], b[j]) <= epsilon ? match : -mismatch),
      up - gap,
      left - gap,
    );
  return table(a, b, options, cell, { top: border, side: border, outside: -Infinity });
}

function fastDtw(a, b, cost, radius) {
  let isAllowed = () => true;
  if (Math.min(a.length, b.length) > radius + 2) {
    const halve = (s) =>
      range(Math.ceil(s.length / 2)).map((i) =>
        s[2 * i].map((v, c) => v / 2 + (s[2 * i + 1] ?? s[2 * i])[c] / 2),
      );
    const { path } = fastDtw(halve(a), halve(b), cost, radius);
    const isNear = (fine, coarse) => fine >= 2 * coarse - radius && fine <= 2 * coarse + 1 + radius;
    isAllowed = (i, j) => path.some(([k, l]) => isNear(i, k) && isNear(j, l));
  }
  const rows = table(a, b, {}, (i, j, ...before) =>
    isAllowed(i, j) ? cost(a[i], b[j]) + Math.min(...before) : Infinity,
  );
  const path = [[a.length - 1, b.length - 1]];
  for (let [i, j] = path[0]; i + j > 0; [i, j] = path[0]) {
    const ways = [
      [i - 1, j - 1],
      [i - 1, j],
      [i, j - 1],
    ];
    path.unshift(
      ways.reduce((best, [k, l]) =>
        rows[k + 1][l + 1] < rows[best[0] + 1][best[1] + 1] ? [k, l] : best,
      ),
    );
  }
  return { path, total: rows.at(-1).at(-1) };
}

const nearest = (ends) => Math.min(...ends.map((end) => end?.distance ?? Infinity));

/** Each takes two series and the options, with `cost` for the space. */
export const oracles = {
  dtw(a, b, { kind = 'squared', openBegin, openEnd, ...options }) {
    const cost = kind === 'squared' ? options.cost : rootOf(options.cost);
    const cell = (i, j, ...before) => cost(a[i], b[j]) + Math.min(...before);
    const last = table(a, b, options, cell, openBegin ? { top: () => 0 } : {}).at(-1);
    return (openEnd ? Math.min(...last) : last.at(-1)) ** (kind === 'squared' ? 0.5 : 1);
  },
  euclidean: (a, b, options) => lp(a, b, options, 2),
  manhattan: (a, b, options) => lp(a, b, options, 1),
  chebyshev: (a, b, options) => lp(a, b, options, Infinity),
  minkowski: (a, b, options) => lp(a, b, options, options.p ?? 2),
  pearson(a, b, { weights = a[0].map(() => 1) }) {
    const each = weights.map((weight, c) => {
      const [p, q] = [a, b]
        .map((s) => s.map((point) => point[c] - s[0][c]))
        .map((s) => s.map((v) => v - sum(s) / s.length));
      const norms = [Math.hypot(...p), Math.hypot(...q)];
      if (norms.includes(0)) return norms[0] === norms[1] ? 0 : weight;
      return weight * (1 - sum(p.map((v, i) => v * q[i])) / norms[0] / norms[1]);
    });
    return sum(each) / sum(weights);
  },
  cid(a, b, options) {
    const [p, q] = [a, b].map((s) =>
      Math.sqrt(sum(s.slice(1).map((point, i) => options.cost(point, s[i])))),
    );
    return lp(a, b, options, 2) * (p === q ? 1 : Math.max(p, q) / Math.min(p, q));
  },
  gem: (a, b, { symmetric = true, ...options }) =>
    Math.min(
      nearest(gemEnds(a, b, options)),
      symmetric ? nearest(gemEnds(b, a, options)) : Infinity,
    ),
  lucky(a, b, { cost, window = Infinity }) {
    const [before, after] = [a.length - b.length, b.length - a.length].map(
      (more) => window + Math.max(0, more),
    );
    return Math.sqrt(naiveWalk(a, b, before, after, cost).total);
  },
  'fast-dtw': (a, b, { cost, radius = 1 }) => Math.sqrt(fastDtw(a, b, cost, radius).total),
  spring: (a, b, options) => nearest(springEnds(a, b, options)),
  ddtw(a, b, options) {
    const slopes = (s) =>
      s
        .slice(2)
        .map((next, i) => next.map((v, c) => (s[i + 1][c] - s[i][c] + (v - s[i][c]) / 2) / 2));
    return oracles.dtw(slopes(a), slopes(b), options);
  },
  wdtw(a, b, options) {
    const weight = (lag) =>
      1 / (1 + Math.exp(-(options.steepness ?? 0.05) * (lag - Math.max(a.length, b.length) / 2)));
    return Math.sqrt(
      warp(a, b, options, (i, j) => weight(Math.abs(i - j)) * options.cost(a[i], b[j])),
    );
  },
  adtw(a, b, options) {
    const { cost, penalty = 1 } = options;
    return Math.sqrt(
      corner(
        a,
        b,
        options,
        (i, j, d, u, l) => cost(a[i], b[j]) + Math.min(d, u + penalty, l + penalty),
      ),
    );
  },
  'delta-dtw': (a, b, options) => oracles.dtw(a, b, options) / lp(a, b, options, 2) || 0,
  'soft-dtw': (a, b, options) =>
    softDtw(a, b, options) -
    (options.divergence === false ? 0 : (softDtw(a, a, options) + softDtw(b, b, options)) / 2),
  frechet: (a, b, options) =>
    corner(a, b, options, (i, j, ...before) =>
      Math.max(rootOf(options.cost)(a[i], b[j]), Math.min(...before)),
    ),
  erp(a, b, options) {
    const distance = rootOf(options.cost);
    const lone = (point) =>
      distance(
        point,
        point.map(() => options.gap ?? 0),
      );
    const border = (s) => (k) => sum(s.slice(0, k + 1).map(lone));
    const cell = (i, j, d, u, l) =>
      Math.min(d + distance(a[i], b[j]), u + lone(a[i]), l + lone(b[j]));
    return corner(a, b, options, cell, { top: border(b), side: border(a) });
  },
  edr(a, b, options) {
    const cell = (i, j, d, u, l) =>
      Math.min(
        d + Number(rootOf(options.cost)(a[i], b[j]) > (options.epsilon ?? 0.25)),
        u + 1,
        l + 1,
      );
    return (
      corner(a, b, options, cell, { top: (k) => k + 1, side: (k) => k + 1 }) /
      Math.max(a.length, b.length)
    );
  },
  lcss(a, b, options) {
    const cell = (i, j, d, u, l) =>
      rootOf(options.cost)(a[i], b[j]) <= (options.epsilon ?? 0.25) ? d + 1 : Math.max(d, u, l);
    return (
      1 -
      corner(a, b, options, cell, { top: () => 0, side: () => 0, outside: -Infinity }) /
        Math.min(a.length, b.length)
    );
  },
  mvm(a, b, { cost }) {
    const [short, long] = a.length <= b.length ? [a, b] : [b, a];
    let totals = long.map((point) => cost(short[0], point));
    for (const q of short.slice(1))
      totals = long.map((point, j) => cost(q, point) + Math.min(...totals.slice(0, j)));
    return Math.sqrt(Math.min(...totals));
  },
  msm(a, b, options) {
    const distance = rootOf(options.cost);
    const split = (point, p = point, q) => {
      const within = point.map((v, c) =>
        Math.min(Math.max(v, Math.min(p[c], q[c])), Math.max(p[c], q[c])),
      );
      return (options.fee ?? 1) + distance(point, within);
    };
    return corner(a, b, options, (i, j, d, u, l) =>
      Math.min(
        d + distance(a[i], b[j]),
        u + split(a[i], a[i - 1], b[j]),
        l + split(b[j], b[j - 1], a[i]),
      ),
    );
  },
  twe(a, b, options) {
    const { stiffness = 0.001, penalty = 1 } = options;
    const distance = (p, q) => (p && q ? rootOf(options.cost)(p, q) : 0);
    return corner(a, b, options, (i, j, d, u, l) =>
      Math.min(
        d + distance(a[i], b[j]) + distance(a[i - 1], b[j - 1]) + 2 * stiffness * Math.abs(i - j),
        u + distance(a[i], a[i - 1]) + stiffness + penalty,
        l + distance(b[j], b[j - 1]) + stiffness + penalty,
      ),
    );
  },
  'needleman-wunsch': (a, b, options) =>
    (options.match ?? 1) * Math.max(a.length, b.length) -
    alignmentScores(a, b, options, -Infinity).at(-1).at(-1),
  'smith-waterman': (a, b, options) =>
    (options.match ?? 1) * Math.min(a.length, b.length) -
    Math.max(...alignmentScores(a, b, options, 0).flat()),
};
