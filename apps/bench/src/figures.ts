/** A measurement, or undefined for want of a peer. What is derived from it is undefined too. */
export type Figure = number | undefined;

const overPresent =
  (reduce: (values: number[]) => number) =>
  (figures: readonly Figure[]): Figure => {
    const values = figures.filter((figure) => figure !== undefined);
    return values.length > 0 ? reduce(values) : undefined;
  };

const average = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

export const mean = overPresent(average);
export const geometricMean = overPresent((values) => Math.exp(average(values.map(Math.log))));
export const least = overPresent((values) => Math.min(...values));

export const ratio = (a: Figure, b: Figure): Figure =>
  a === undefined || b === undefined ? undefined : a / b;

export const milliseconds = (seconds: Figure) => ratio(seconds, 1e-3);
