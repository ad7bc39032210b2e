const BARS = '▁▂▃▄▅▆▇█';

/** A series in one line. Each bar shows the sample furthest from the mean, so spikes survive. */
export function sparkline(samples: Float64Array, width: number): string {
  const bars = Math.min(width, samples.length);
  const mean = samples.reduce((sum, value) => sum + value / samples.length, 0);
  const edge = (bar: number) => Math.floor((bar * samples.length) / bars);
  const heights = Array.from({ length: bars }, (_, bar) =>
    samples
      .subarray(edge(bar), edge(bar + 1))
      .reduce((far, value) => (Math.abs(value - mean) > Math.abs(far - mean) ? value : far)),
  );
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const level = (height: number) => Math.round(((height - low) / (high - low)) * 7) || 0;
  return heights.map((height) => BARS[level(height)]).join('');
}
