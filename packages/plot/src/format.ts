import type { Clock } from './picture.js';

const GROUPED = /* @__PURE__ */ new Intl.NumberFormat('en-US');

export const grouped = (count: number) => GROUPED.format(count);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export function significant(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size > 0 && (size < 1e-4 || size >= 1e12) ? rounded.toExponential() : String(rounded);
}

/** As m:ss or h:mm:ss, with as many decimals as tell times `resolution` seconds apart. */
function elapsed(seconds: number, resolution: number): string {
  const decimals = Math.max(0, Math.min(9, Math.ceil(-Math.log10(resolution))));
  const [digits, fraction] = seconds.toFixed(decimals).split('.');
  const whole = Number(digits);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  const head =
    whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${two(whole / 60)}`;
  return `${head}:${two(whole)}${fraction ? `.${fraction}` : ''}`;
}

/** The time of a sample, if it is known. A computed one is good to `resolution` samples. */
export function timeAt(
  clock: Clock | undefined,
  index: number,
  resolution = 1,
): string | undefined {
  if (clock?.labels) return clock.labels[index];
  return clock?.rate ? elapsed(index / clock.rate, resolution / clock.rate) : undefined;
}
