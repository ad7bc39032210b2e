import { type Arithmetic, type Frame, InputError, type Point, type Space } from '@tswarp/core';

/** A space whose points form a group. It has every member but the `weights` of plain vectors. */
export interface GroupSpace extends Required<Omit<Space, 'weights'>> {
  readonly frames: Readonly<Record<'mount' | 'heading', Frame>>;
  compose<V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[];
}

/** The inverse mean, multiplied on the right (`mount`) or on the left (`heading`). */
export function groupFrames(
  compose: GroupSpace['compose'],
  terms: Frame['terms'],
  inverseMean: Frame['solve'],
): GroupSpace['frames'] {
  return {
    mount: { terms, solve: inverseMean, apply: compose },
    heading: { terms, solve: inverseMean, apply: (x, point, values) => compose(x, values, point) },
  };
}

export function checkChannels(
  channels: readonly Float64Array[],
  wanted: number,
  name: string,
): void {
  if (channels.length === wanted) return;
  throw new InputError(`${name} has ${channels.length} channels, but its space has ${wanted}`);
}
