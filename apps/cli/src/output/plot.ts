// `--plot`. The plotting package is loaded only when a picture is asked for.
import { basename } from 'node:path';
import type { Measure, Normalization } from '@tswarp/core';
import { writeAtomically } from '@tswarp/datasets/node';
import type * as Plot from '@tswarp/plot';
import { interruptible } from '../exit.js';
import type { ManySource } from '../inputs.js';
import type { PlotFlags } from '../options/plot.js';

type Draw = (plot: typeof Plot) => Plot.Picture | Promise<Plot.Picture>;

/** Call it before printing: a reader that closes the pipe ends the process. */
export async function writePlot({ plot: path }: PlotFlags, inputs: readonly string[], draw: Draw) {
  if (path === undefined) return;
  const plot = await import('@tswarp/plot');
  const picture = await draw(plot);
  const text = /\.svg$/i.test(path) ? plot.toSvg(picture) : plot.toHtml(picture);
  await interruptible((signal) =>
    writeAtomically(path, async (put) => put(0, Buffer.from(text)), { inputs, signal }),
  );
}

/** A picture is passed on, so it names a file without its folder. */
export const titled = (what: string, { name }: { name: string }) => ({
  title: `${what} ${basename(name)}`,
});

export const aboutStream = (what: string, { file, channel, channels }: ManySource) => ({
  ...titled(what, file),
  names: channels.map(({ name }) => name),
  times: channel.times ?? file.times,
  rate: channel.rate,
});

/** The nearest that a picture of channels comes to what a search compared. */
export function shownNormalization(settings: {
  measure: Measure;
  normalize?: string;
  space?: object;
}): Normalization {
  const { measure, normalize, space } = settings;
  if (normalize === 'z' || normalize === 'offset' || normalize === 'none') return normalize;
  if (normalize || measure.findsStretches) return 'offset';
  return space ? 'none' : 'z';
}
