import { checkOption, InputError, refuseUnknownOptions, windowRadius } from '@tswarp/core';
import { type MeasureOptions, nearestIndices, type Nearest } from '@tswarp/search';
import { collectionChannels } from '@tswarp/search/nearest-engine';
import {
  checkTraining,
  CLASSIFY_OPTIONS,
  type Classification,
  type ClassifyOptions,
  countWrong,
  type Labelled,
  vote,
} from './classify.js';

/** Options to try, such as `{ window: '5%' }`. */
export type Setting = Pick<MeasureOptions, 'window' | 'itakura' | 'parameters'>;

export interface TuneOptions extends ClassifyOptions {
  /** By default the thesis's, for GEM or for the window. */
  settings?: readonly Setting[];
}

export interface Tuning extends Omit<Nearest, 'neighbors'> {
  /** The first setting with the fewest errors, with the parameters that were fixed. */
  best: Setting;
  wrong: number;
  trials: { setting: Setting; wrong: number }[];
}

/** Thesis 4.2.4: windows from 0% to 20%. */
export const windowSettings = (): Setting[] =>
  Array.from({ length: 21 }, (_, percent) => ({ window: `${percent}%` }));

/** Thesis 4.2.4: `shrink` and `stretch` of 1 or 2, and `alpha` from 1/256 to 1/2. */
export const gemSettings = (): Setting[] =>
  [8, 7, 6, 5, 4, 3, 2, 1].flatMap((halvings) =>
    [1, 2].flatMap((shrink) =>
      [1, 2].map((stretch) => ({ parameters: { shrink, stretch, alpha: 2 ** -halvings } })),
    ),
  );

/** Classifies each training series by all the others. */
export async function leaveOneOut<Label>(
  train: Labelled<Label>,
  options: ClassifyOptions = {},
): Promise<Classification<Label> & { wrong: number }> {
  refuseUnknownOptions(options, CLASSIFY_OPTIONS, 'leaveOneOut');
  const { neighbors: count = 1, ...comparison } = options;
  checkTraining(train, count, 1);
  const found = await nearestIndices(train.series, train.series, { ...comparison, top: count + 1 });
  const indices = found.indices.map((some, own) =>
    some.filter((index) => index !== own).slice(0, count),
  );
  const predictions = indices.map((some) => vote(some, train.labels));
  return { ...found, indices, predictions, wrong: countWrong(predictions, train.labels) };
}

/** The first of each kind. */
function distinct(settings: Setting[], kind: (setting: Setting) => string): Setting[] {
  const kinds = settings.map(kind);
  return settings.filter((_, k) => kinds.indexOf(kinds[k]) === k);
}

function defaultSettings({ series }: Labelled<unknown>, options: ClassifyOptions): Setting[] {
  const { measure, parameters: fixed } = options;
  if (measure?.id === 'gem') {
    const all = gemSettings().map(({ parameters }) => ({
      parameters: { ...parameters, ...fixed },
    }));
    return distinct(all, (setting) => JSON.stringify(setting));
  }
  if (measure?.options?.includes('window') === false)
    throw new InputError(`${measure.id} has no window to tune`);
  const all = collectionChannels(series, 'the training set');
  const lengths = [...new Set(all.map(([{ length }]) => length))];
  return distinct(windowSettings(), ({ window }) =>
    lengths.map((length) => windowRadius(window!, length)).join(),
  );
}

/** Finds the setting with the fewest leave-one-out errors. Pass `best` on to `classify`. */
export async function tune<Label>(
  train: Labelled<Label>,
  options: TuneOptions = {},
): Promise<Tuning> {
  refuseUnknownOptions(options, ['settings', ...CLASSIFY_OPTIONS], 'tune');
  const { settings: given, onProgress, ...fixed } = options;
  checkTraining(train, options.neighbors ?? 1, 1);
  const settings = given ?? defaultSettings(train, fixed);
  checkOption(Array.isArray(settings) && settings.length > 0, 'settings', 'a list', given);
  const complete = (settings as readonly Setting[]).map((setting) => {
    refuseUnknownOptions(setting, ['window', 'itakura', 'parameters'], 'a setting');
    for (const name of ['window', 'itakura'] as const) {
      if (setting[name] !== undefined && fixed[name] !== undefined)
        throw new InputError(`${name} is what is tuned, so it cannot be given too`);
    }
    if (!fixed.parameters) return setting;
    return { ...setting, parameters: { ...fixed.parameters, ...setting.parameters } };
  });
  const trials = [];
  const run = { backend: '', threads: 1, approximate: false };
  for (const [k, setting] of complete.entries()) {
    const { wrong, backend, threads, approximate } = await leaveOneOut(train, {
      ...fixed,
      ...setting,
      onProgress: onProgress && ((share) => onProgress((k + share) / complete.length)),
    });
    trials.push({ setting, wrong });
    run.backend = backend;
    run.threads = Math.max(run.threads, threads);
    run.approximate ||= approximate;
  }
  const best = trials.reduce((least, trial) => (trial.wrong < least.wrong ? trial : least));
  return { best: best.setting, wrong: best.wrong, trials, ...run };
}
