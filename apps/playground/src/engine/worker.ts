// All reading and computing. A new request cancels the one before it.
import { InputError } from '@tswarp/core';
import type { ReadOptions } from '@tswarp/datasets';
import type { Range } from '@tswarp/plot';
import { matchesPanel, readClock } from '@tswarp/plot/parts';
import { search } from '@tswarp/search';
import { segment } from '@tswarp/segmentation';
import { hasHardwareGpu } from '@tswarp/webgpu-backend';
import { expose, transfer } from 'comlink';
import { exportResult, type Format, type Result } from './export.js';
import { type ChannelChoice, load, type Loaded } from './loaded.js';
import { MEASURES, type Settings, toOptions } from './settings.js';
import { EXAMPLES, readSource, type Source } from './sources.js';

const PROGRESS_MILLISECONDS = 100;

let loaded: Loaded;
let running = new AbortController();

function begin() {
  running.abort();
  const { signal } = (running = new AbortController());
  let last = performance.now();
  const onProgress = (share: number) => {
    if (signal.aborted || performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    postMessage({ share });
  };
  return { signal, onProgress };
}

/** What was loaded before stays if this fails. */
async function show(source: Source, choice: ChannelChoice, signal: AbortSignal) {
  const next = await load(source, choice, signal);
  loaded?.stream.close();
  loaded = next.loaded;
  return transfer(next.shown, next.buffers);
}

const clockFor = (ranges: Range[]) => readClock(loaded.stream.length, ranges, loaded.options);

const engine = {
  describe: async () => ({ measures: MEASURES, hasGpu: await hasHardwareGpu() }),
  stop: () => running.abort(),
  generate: (example: keyof typeof EXAMPLES) => show(EXAMPLES[example](), 0, begin().signal),
  choose: (choice: ChannelChoice) => show(loaded.source, choice, begin().signal),

  async open(files: File[], options: ReadOptions) {
    const run = begin();
    return show(await readSource(files, { ...options, ...run }), 0, run.signal);
  },

  async search(query: Float64Array[], settings: Settings) {
    const run = begin();
    if (query.some((samples) => !samples.every(Number.isFinite))) {
      throw new InputError('The selection has a gap. Select a stretch without one.');
    }
    const {
      stream,
      options: { names },
    } = loaded;
    const options = toOptions(settings);
    const { matches, ...report } = await search(
      stream,
      { channels: query },
      { ...options, ...run, top: settings.top },
    );
    const normalize = options.normalize ?? 'offset';
    const overlay = await matchesPanel(stream, { channels: query }, matches, { names, normalize });
    const result = { kind: 'matches', items: matches, query, normalize } satisfies Result;
    return { result, report, overlay, clock: await clockFor(matches) };
  },

  async segment(shapes: { label: string; channels: Float64Array[] }[], settings: Settings) {
    const series = shapes.map(({ label, channels }) => ({ label, series: { channels } }));
    const { segments, ...report } = await segment(loaded.stream, series, {
      ...toOptions(settings),
      ...begin(),
    });
    return { segments, report, clock: await clockFor(segments) };
  },

  export: (result: Result, format: Format) => exportResult(loaded, result, format),
};

export type Engine = typeof engine;

expose(engine);
