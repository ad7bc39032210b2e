// Each wave of a heartbeat is a Gaussian, as in McSharry et al. (2003).
import { refuseUnknownOptions } from '@tswarp/core';
import { createRandom, joined, type SampleSource, type Seeded, take } from './source.js';

/** Samples a second. */
export const ECG_RATE = 360;

export interface Beat {
  /** The sample at the peak of the R wave. */
  readonly peak: number;
  readonly kind: 'normal' | 'ectopic';
}

/** Seconds after the peak, width in seconds, height in millivolts. */
type Wave = readonly [delay: number, width: number, height: number];

const WAVES: Record<Beat['kind'], readonly Wave[]> = {
  // P, Q, R, S and T.
  normal: [
    [-0.17, 0.024, 0.13],
    [-0.028, 0.009, -0.14],
    [0, 0.011, 1.15],
    [0.03, 0.01, -0.26],
    [0.25, 0.05, 0.3],
  ],
  // From the ventricle: no P wave, a broad complex and an inverted T wave.
  ectopic: [
    [0, 0.03, 1.5],
    [0.075, 0.03, -0.55],
    [0.26, 0.065, -0.5],
  ],
};

const ECTOPIC_SHARE = 0.03;
const BREATHS_A_SECOND = 0.25;
/** No wave reaches further from its beat's peak, in samples. */
const REACH = Math.round(0.7 * ECG_RATE);

/** A lead in millivolts at about 72 beats a minute, with breathing, noise and premature beats. */
export function ecgSource(options: Seeded & { onBeat?: (beat: Beat) => void } = {}): SampleSource {
  refuseUnknownOptions(options, ['seed', 'onBeat'], 'ecgSource');
  const random = createRandom(options.seed);
  const breath = (sample: number) => Math.sin((2 * Math.PI * BREATHS_A_SECOND * sample) / ECG_RATE);
  // Holds the waves drawn so far, from sample `start` on.
  const canvas = new Float64Array(8 * ECG_RATE);
  let [start, sinus, pace, drift] = [0, -0.3, 0, 0];
  let beat: Beat = { peak: 0, kind: 'ectopic' };

  function nextBeat(): Beat {
    pace = 0.97 * pace + 0.012 * random.normal();
    const interval = 0.83 * Math.exp(Math.tanh(pace) / 2) + 0.025 * breath(start);
    sinus += interval;
    // An ectopic beat comes early and leaves the sinus rhythm alone, so a pause follows it.
    const isEctopic = beat.kind === 'normal' && random.between(0, 1) < ECTOPIC_SHARE;
    const time = isEctopic ? sinus - interval * random.between(0.25, 0.38) : sinus;
    return { peak: Math.round(time * ECG_RATE), kind: isEctopic ? 'ectopic' : 'normal' };
  }

  function drawBeat({ peak, kind }: Beat): void {
    const stretch = ECG_RATE * random.between(0.92, 1.08);
    for (const [delay, width, height] of WAVES[kind]) {
      const [centre, spread] = [peak - start + delay * stretch, width * stretch];
      const size = height * (1 + 0.05 * breath(peak) + 0.04 * random.normal());
      for (let i = Math.max(0, Math.ceil(centre - 5 * spread)); i < centre + 5 * spread; i++) {
        canvas[i] += size * Math.exp(-0.5 * ((i - centre) / spread) ** 2);
      }
    }
  }

  return joined(() => {
    while (beat.peak < start + ECG_RATE + REACH) {
      drawBeat((beat = nextBeat()));
      options.onBeat?.(beat);
    }
    const second = canvas.slice(0, ECG_RATE).map((level, i) => {
      drift = 0.999 * drift + 0.002 * random.normal();
      return level + drift + 0.04 * breath(start + i) + 0.012 * random.normal();
    });
    canvas.copyWithin(0, ECG_RATE).fill(0, -ECG_RATE);
    start += ECG_RATE;
    return second;
  });
}

/** The samples, and the beats that peak among them. */
export function ecg(
  length: number,
  options: Seeded = {},
): { samples: Float64Array; beats: Beat[] } {
  refuseUnknownOptions(options, ['seed'], 'ecg');
  const beats: Beat[] = [];
  const samples = take(ecgSource({ ...options, onBeat: (beat) => beats.push(beat) }), length);
  return { samples, beats: beats.filter(({ peak }) => peak < length) };
}
