import type { SpaceOptions } from '@tswarp/core';
import type { ChannelChoice } from '@tswarp/datasets';

export interface SpaceFlags extends Pick<ChannelChoice, 'space'> {
  readonly weights?: readonly number[];
}

/** Several sensors become a product. A pose may have two weights: its rotation's and its position's. */
export async function spaceSettings(flags: SpaceFlags, channels?: number): Promise<SpaceOptions> {
  const { space: name = 'real', weights } = flags;
  if (name === 'real') return { weights };
  const { sensorSpace } = await import('@tswarp/lie-groups');
  return { space: sensorSpace(name, channels, weights) };
}
