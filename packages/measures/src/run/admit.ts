import { copyGapless, InputError, type Series, type Space, toGaplessSamples } from '@tswarp/core';

/** Copies of a whole series' channels, in the form that the space takes. A gap is an error. */
export function admitSeries(
  channels: readonly Series[],
  space: Space | undefined,
  name: string,
  into?: Float64Array[],
): Float64Array[] {
  const copies = channels.map((channel, c) =>
    into ? copyGapless(channel, into[c], name) : toGaplessSamples(channel, name),
  );
  if (!space) return copies;
  space.check?.(copies, name);
  space.admit?.(copies);
  for (const channel of copies) {
    for (let i = 0; i < channel.length; i++) {
      if (Number.isNaN(channel[i]))
        throw new InputError(`${name} has no ${space.name} at index ${i}: it is zero`);
    }
  }
  return copies;
}
