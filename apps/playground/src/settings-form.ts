import type { Settings } from './engine/settings.js';
import { byId, field, onChange } from './page.js';
import { engine } from './tasks.js';

const form = byId<HTMLFormElement>('settings-form');

export function readSettings(): Settings {
  const names = ['measure', 'window', 'normalize', 'backend'];
  const chosen = Object.fromEntries(names.map((name) => [name, field(form, name).value]));
  return { ...chosen, top: Number(field(form, 'top').value) } as Settings;
}

export async function setUpSettings(apply: () => void): Promise<void> {
  const { measures, hasGpu } = await engine.describe();
  field(form, 'measure').append(...measures.map(({ id }) => new Option(id)));
  if (hasGpu) form.querySelector('[value=webgpu]')!.replaceWith(new Option('WebGPU', 'webgpu'));
  onChange(form, () => {
    const { hasWindow, canNormalize } = measures[field(form, 'measure').selectedIndex];
    field(form, 'window').disabled = !hasWindow;
    field(form, 'normalize').disabled = !canNormalize;
    apply();
  });
}
