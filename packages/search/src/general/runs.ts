/** For each sample, how many in a row end there without a gap in any channel; undefined if none has. */
export function gaplessRuns(samples: readonly Float64Array[]): Float64Array | undefined {
  let runs: Float64Array | undefined;
  for (const channel of samples) {
    for (let i = 0; i < channel.length; i++) {
      if (!Number.isFinite(channel[i])) (runs ??= new Float64Array(channel.length).fill(1))[i] = 0;
    }
  }
  for (let i = 1; runs && i < runs.length; i++) runs[i] *= runs[i - 1] + 1;
  return runs;
}
