import type { Normalization, Window } from '@tswarp/core';
import { js } from '@tswarp/js-backend';
import { allMeasures } from '@tswarp/measures/all';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';

/** With none named, a search calls in threads and a hardware GPU when they would help. */
const BACKENDS = { auto: undefined, wasm, webgpu, js };

export interface Settings {
  measure: string;
  window: Window;
  normalize: Normalization;
  top: number;
  backend: keyof typeof BACKENDS;
}

/** Which settings apply to each measure; the page disables the others. */
export const MEASURES = allMeasures.map(({ id, options, findsStretches }) => ({
  id,
  hasWindow: options.includes('window'),
  canNormalize: !findsStretches,
}));

export function toOptions({ measure: id, window, normalize, backend }: Settings) {
  const index = MEASURES.findIndex((each) => each.id === id);
  const { hasWindow, canNormalize } = MEASURES[index];
  return {
    measure: allMeasures[index],
    backend: BACKENDS[backend],
    window: hasWindow ? window : undefined,
    normalize: canNormalize ? normalize : undefined,
  };
}
