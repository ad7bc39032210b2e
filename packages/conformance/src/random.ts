export type Random = ReturnType<typeof seeded>;

/** A seeded source of test data (mulberry32), independent of the product's generators. */
export function seeded(seed: number) {
  const uniform = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const integer = (least: number, most: number) =>
    least + Math.floor(uniform() * (most - least + 1));
  const noise = (length: number) => Float64Array.from({ length }, () => 2 * uniform() - 1);
  const walk = (length: number) => {
    let level = 0;
    return noise(length).map((step) => (level += step));
  };
  const pick = <T>(choices: readonly T[]) => choices[integer(0, choices.length - 1)];
  return { uniform, integer, noise, walk, pick };
}
