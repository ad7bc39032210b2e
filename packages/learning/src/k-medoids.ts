import { checkClusterCount, checkDistances, type Distances } from './distances.js';

export interface Medoids {
  /** The series at the centre of each cluster, in rising order. */
  medoids: number[];
  /** For each series, its place in `medoids`. */
  assignments: number[];
  /** The summed distances to the centres. */
  cost: number;
}

/** A swap must gain more than rounding could feign. */
const LEAST_GAIN = 1e-12;

/** PAM's start: each new medoid lowers the cost most. */
function build({ rows, distances }: Distances, clusters: number): number[] {
  const medoids = new Set<number>();
  const nearest = new Float64Array(rows).fill(Infinity);
  while (medoids.size < clusters) {
    let [best, least] = [-1, Infinity];
    for (let candidate = 0; candidate < rows; candidate++) {
      if (medoids.has(candidate)) continue;
      let cost = 0;
      for (let i = 0, at = candidate * rows; i < rows; i++)
        cost += distances[at + i] < nearest[i] ? distances[at + i] : nearest[i];
      if (best < 0 || cost < least) [best, least] = [candidate, cost];
    }
    medoids.add(best);
    for (let i = 0; i < rows; i++) nearest[i] = Math.min(nearest[i], distances[best * rows + i]);
  }
  return [...medoids];
}

function assign({ rows, distances }: Distances, medoids: readonly number[]) {
  const [first, second] = [0, 1].map(() => new Float64Array(rows).fill(Infinity));
  const owners = new Int32Array(rows);
  medoids.forEach((medoid, k) => {
    for (let i = 0; i < rows; i++) {
      const distance = distances[medoid * rows + i];
      second[i] = Math.min(second[i], Math.max(first[i], distance));
      if (distance < first[i]) [first[i], owners[i]] = [distance, k];
    }
  });
  // A medoid with a twin still heads its own cluster.
  medoids.forEach((medoid, k) => (owners[medoid] = k));
  return { first, second, owners, cost: first.reduce((sum, distance) => sum + distance) };
}

/** k-medoids: a greedy start, then swaps (Schubert and Rousseeuw 2021) until none lowers the cost. */
export function kMedoids(matrix: Distances, clusters: number): Medoids {
  checkDistances(matrix);
  const { rows, distances } = matrix;
  checkClusterCount(clusters, rows);
  let medoids = build(matrix, clusters);
  let state = assign(matrix, medoids);
  const losses = new Float64Array(clusters);
  for (let candidate = 0, idle = 0; idle < rows; idle++, candidate = (candidate + 1) % rows) {
    if (medoids.includes(candidate)) continue;
    const { first, second, owners, cost } = state;
    let gain = 0;
    losses.fill(0);
    for (let i = 0; i < rows; i++) {
      const distance = distances[candidate * rows + i];
      if (distance < first[i]) gain += first[i] - distance;
      else losses[owners[i]] += Math.min(distance, second[i]) - first[i];
    }
    const leaving = losses.indexOf(losses.reduce((a, b) => Math.min(a, b)));
    if (gain <= losses[leaving]) continue;
    const swapped = medoids.with(leaving, candidate);
    const next = assign(matrix, swapped);
    if (next.cost < cost - LEAST_GAIN * Math.abs(cost)) [medoids, state, idle] = [swapped, next, 0];
  }
  medoids.sort((a, b) => a - b);
  const { owners, cost } = assign(matrix, medoids);
  return { medoids, assignments: [...owners], cost };
}
