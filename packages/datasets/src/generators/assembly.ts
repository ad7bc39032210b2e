// A hand that builds toy cars, after section 5.2.3 of Hundt's thesis: it fetches each part from
// its box, fits it with a twist, and returns. Poses are w, x, y, z, then x, y, z in metres.
import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import { createRandom, type Random, type Seeded } from './source.js';

export const POSE_COLUMNS: readonly string[] = ['qw', 'qx', 'qy', 'qz', 'x', 'y', 'z'];

/** The six numbers of a place: a Gibbs vector (the axis times tan of half the angle), a position. */
type Place = readonly number[];

const REST: Place = [0, 0, 0, 0.3, 0, 0.1];

/** Each step's usual length, and the places that it passes, as offsets from rest. */
const STEPS = {
  chassis: { length: 150, box: [0, 0.35, 0, 0.35, 0, 0.05], fit: [0.1, -0.15, 0, 0.05, 0, -0.08] },
  'axle-1': {
    length: 130,
    box: [0.1, 0.2, 0.4, 0.25, 0.3, 0.05],
    fit: [0.4, 0, 0.1, 0.1, 0.03, -0.06],
  },
  'axle-2': {
    length: 130,
    box: [-0.1, 0.2, -0.4, 0.25, -0.3, 0.05],
    fit: [0.4, 0, -0.1, 0, -0.03, -0.06],
  },
  wheel: {
    length: 100,
    box: [-0.3, 0.1, 0.25, 0.05, 0.4, 0.02],
    fit: [-0.2, -0.3, -0.1, 0.05, 0.08, -0.05],
  },
  deposit: {
    length: 170,
    box: [0.1, -0.15, 0, 0.05, 0, -0.08],
    fit: [0.2, 0.25, -0.6, 0, -0.5, 0.15],
  },
};

export type AssemblyLabel = keyof typeof STEPS;

const CYCLE: AssemblyLabel[] = [
  'chassis',
  'axle-1',
  'axle-2',
  'wheel',
  'wheel',
  'wheel',
  'wheel',
  'deposit',
];
const MOST_CYCLES = 1000;

export interface AssemblyOptions extends Seeded {
  /** Cars to build; 3 by default. */
  readonly cycles?: number;
}

export interface Poses {
  readonly channels: Float64Array[];
}

export interface Assembly {
  readonly stream: Poses;
  /** One example of each label, performed apart from the stream. */
  readonly shapes: Record<AssemblyLabel, Poses>;
  /** They cover the stream, in order. */
  readonly segments: { start: number; end: number; label: AssemblyLabel }[];
}

function perform(label: AssemblyLabel, speed: number, random: Random): Place[] {
  const { length: usual, box, fit } = STEPS[label];
  const vary = (place: Place) => place.map((value) => value * (1 + 0.06 * random.normal()));
  const still = REST.map(() => 0);
  const stops = [still, vary(box), vary(fit), still];
  const [length, haste] = [Math.round(usual / speed), random.between(-0.25, 0.25)];
  return Array.from({ length }, (_, index) => {
    const share = index / length;
    const progress = 3 * (share + (haste * Math.sin(Math.PI * share)) / Math.PI);
    const leg = Math.floor(progress);
    const eased = (1 - Math.cos(Math.PI * (progress - leg))) / 2;
    return REST.map(
      (rest, i) => rest + stops[leg][i] + eased * (stops[leg + 1][i] - stops[leg][i]),
    );
  });
}

/** What a sensor reports: noise, and an offset that wanders by about `drift`. */
function record(steps: readonly Place[][], drift: number, random: Random): Poses {
  const places = steps.flat();
  const channels = POSE_COLUMNS.map(() => new Float64Array(places.length));
  const waves = REST.map(() => [random.between(1500, 5000), random.between(0, 2 * Math.PI)]);
  places.forEach((place, index) => {
    const seen = place.map((value, i) => {
      const [period, phase] = waves[i];
      return (
        value + drift * Math.sin((2 * Math.PI * index) / period + phase) + 0.001 * random.normal()
      );
    });
    const norm = Math.hypot(1, ...seen.slice(0, 3));
    [1, ...seen].forEach((value, i) => (channels[i][index] = i < 4 ? value / norm : value));
  });
  return { channels };
}

/** Each step runs at its own speed, from 0.7 to 1.4 times the usual, and unevenly. */
export function assembly(options: AssemblyOptions = {}): Assembly {
  refuseUnknownOptions(options, ['seed', 'cycles'], 'assembly');
  const { seed, cycles = 3 } = options;
  const isCount = Number.isInteger(cycles) && cycles >= 1 && cycles <= MOST_CYCLES;
  checkOption(isCount, 'cycles', `a whole number from 1 to ${MOST_CYCLES}`, cycles);
  const random = createRandom(seed);
  const examples = (Object.keys(STEPS) as AssemblyLabel[]).map((label) => [
    label,
    record([perform(label, 1, random)], 0, random),
  ]);
  const labels = Array.from({ length: cycles }, () => CYCLE).flat();
  const steps = labels.map((label) => perform(label, 0.7 * 2 ** random.between(0, 1), random));
  let end = 0;
  return {
    stream: record(steps, 0.04, random),
    shapes: Object.fromEntries(examples) as Assembly['shapes'],
    segments: labels.map((label, i) => ({ start: end, end: (end += steps[i].length), label })),
  };
}
