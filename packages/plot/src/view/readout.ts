import { grouped, significant, timeAt } from '../format.js';
import type { Panel, Track } from '../picture.js';

function valueAt({ layers, details }: Track, index: number): string {
  const holds = details.find(({ start, low }) => index >= start && index < start + low.length);
  const { start, step, low, high } = holds ?? layers[0];
  const bucket = Math.floor((index - start) / step);
  if (!Number.isFinite(low[bucket])) return 'gap';
  const [least, most] = [low[bucket], high[bucket]].map((value) => significant(value, 7));
  return least === most ? least : `${least} to ${most}`;
}

/** What lies under the pointer. */
export function readout(panel: Panel, index: number): string {
  if (panel.kind === 'tree') return panel.leaves[index];
  const place = `sample ${grouped(index)}`;
  if (panel.kind !== 'lines') return place;
  const values = panel.lanes.map(({ traces }) => valueAt(traces.at(-1)!.track, index));
  return [place, timeAt(panel.clock, index), values.join(', ')].filter(Boolean).join(' · ');
}
