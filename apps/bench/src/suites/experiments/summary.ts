import { mean } from '../../figures.js';

/** Error rates as "mean% ± deviation". */
export function percentages(rates: readonly number[]): string {
  const centre = mean(rates)!;
  const deviation = Math.sqrt(mean(rates.map((rate) => (rate - centre) ** 2))!);
  return `${(100 * centre).toFixed(1)}% ± ${(100 * deviation).toFixed(1)}`;
}
