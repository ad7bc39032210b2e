/** Pair `k` is of query `queries[k]` and candidate `candidates[k]`. */
export type PairList = Record<'queries' | 'candidates', Uint32Array>;

let lastAll: PairList & { columns: number } = {
  queries: new Uint32Array(),
  candidates: new Uint32Array(),
  columns: 0,
};

/** Row by row. The caller does not change them. */
export function allPairs(rows: number, columns: number): PairList {
  const count = rows * columns;
  if (lastAll.columns !== columns || lastAll.queries.length < count) {
    const [queries, candidates] = [new Uint32Array(count), new Uint32Array(count)];
    for (let q = 0, k = 0; q < rows; q++) {
      for (let c = 0; c < columns; c++, k++) {
        queries[k] = q;
        candidates[k] = c;
      }
    }
    lastAll = { queries, candidates, columns };
  }
  return somePairs(lastAll, 0, count);
}

export const somePairs = (
  { queries, candidates }: PairList,
  from: number,
  to: number,
): PairList => ({
  queries: queries.subarray(from, to),
  candidates: candidates.subarray(from, to),
});

/** The pairs whose total is within their query's limit. */
export function pairsWithin(pairs: PairList, totals: ArrayLike<number>, limits: Float64Array) {
  const [queries, candidates] = [new Uint32Array(totals.length), new Uint32Array(totals.length)];
  let count = 0;
  for (let k = 0; k < totals.length; k++) {
    if (totals[k] > limits[pairs.queries[k]]) continue;
    queries[count] = pairs.queries[k];
    candidates[count++] = pairs.candidates[k];
  }
  return somePairs({ queries, candidates }, 0, count);
}

/** For each query, the pair with the least score. */
export function bestOfRows(scores: ArrayLike<number>, columns: number): PairList {
  const queries = new Uint32Array(scores.length / columns).map((_, q) => q);
  const candidates = queries.map((q) => {
    let best = q * columns;
    for (let k = best + 1; k < (q + 1) * columns; k++) if (scores[k] < scores[best]) best = k;
    return best - q * columns;
  });
  return { queries, candidates };
}

/** Up to here, sorting by insertion beats a call of the native sort. */
const FEW = 16;

function sortPlaces(order: Uint32Array, scores: Float32Array, from: number, to: number): void {
  if (to - from > FEW) {
    // A place rides in the low half of a key, under the bits of its score.
    const keys = new BigUint64Array(to - from);
    const [words, floats] = [new Uint32Array(keys.buffer), new Float32Array(keys.buffer)];
    for (let k = from; k < to; k++) {
      words[2 * (k - from)] = k;
      floats[2 * (k - from) + 1] = scores[k];
    }
    keys.sort();
    for (let k = from; k < to; k++) order[k] = words[2 * (k - from)];
    return;
  }
  for (let k = from; k < to; k++) {
    let at = k;
    for (; at > from && scores[order[at - 1]] > scores[k]; at--) order[at] = order[at - 1];
    order[at] = k;
  }
}

/**
 * The pairs whose total is within their query's limit, but for one candidate each that is `done`.
 * Those of query `q` are at the places `order[ends[q - 1]]` up to `order[ends[q]]`, by rising score.
 */
export function survivors(
  totals: ArrayLike<number>,
  limits: Float64Array,
  scores: ArrayLike<number>,
  done?: Uint32Array,
) {
  const columns = totals.length / limits.length;
  let count = 0;
  for (let q = 0, k = 0; q < limits.length; q++)
    for (let c = 0, limit = limits[q]; c < columns; c++, k++) if (!(totals[k] > limit)) count++;
  const [candidates, order, ends] = [count, count, limits.length].map((n) => new Uint32Array(n));
  const [bounds, own] = [new Float64Array(count), new Float32Array(count)];
  for (let q = 0, k = 0, kept = 0; q < limits.length; ends[q++] = kept) {
    const first = kept;
    for (let c = 0, limit = limits[q]; c < columns; c++, k++) {
      if (totals[k] > limit || c === done?.[q]) continue;
      candidates[kept] = c;
      bounds[kept] = totals[k];
      own[kept++] = scores[k];
    }
    sortPlaces(order, own, first, kept);
  }
  return { candidates, bounds, ends, order };
}
