// Choosing a stream: examples, files, reading options and channels.
import type { ReadOptions } from '@tswarp/datasets';
import { counted } from '@tswarp/plot/view';
import type { Shown } from './engine/loaded.js';
import type { EXAMPLES } from './engine/sources.js';
import { byId, field, onChange } from './page.js';
import { engine } from './tasks.js';

/** Resolves to whether the stream is now shown. */
type Load = (start: () => Promise<Shown>) => Promise<boolean>;

const reading = byId<HTMLFormElement>('reading-form');
const details = byId<HTMLDetailsElement>('reading');
const example = byId<HTMLSelectElement>('example');
const channel = byId<HTMLSelectElement>('channel');

function readOptions(): ReadOptions {
  const text = (name: string) => field(reading, name).value || undefined;
  const flag = (name: string) => text(name) && text(name) === 'yes';
  return {
    ...Object.fromEntries(
      ['separator', 'decimal', 'dateOrder', 'sheet'].map((name) => [name, text(name)]),
    ),
    header: flag('header'),
    flat: flag('flat'),
    keepOrder: flag('keepOrder'),
    missing: text('missing') && Number(text('missing')),
  } as ReadOptions;
}

export function showSource({ name, length, clock, notes, names, canJoin, choice }: Shown): void {
  byId('name').textContent = name;
  byId('facts').textContent =
    counted(length, 'sample') + (clock?.rate ? ` at ${clock.rate} Hz` : '');
  byId('notes').textContent = notes.join(' · ');
  byId('notes').hidden = notes.length === 0;
  channel.replaceChildren();
  names.forEach((text, index) => channel.add(new Option(text, String(index))));
  if (canJoin) channel.add(new Option('All channels', 'all'));
  channel.value = String(choice);
  channel.hidden = names.length < 2;
}

function acceptDrops(open: (files: FileList) => void): void {
  const veil = byId('drop');
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    veil.hidden = false;
  };
  document.ondragleave = ({ relatedTarget }) => void (veil.hidden ||= !relatedTarget);
  document.ondrop = (event) => {
    veil.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files);
  };
}

/** Also loads the first example. */
export function setUpSources(load: Load): void {
  let files: File[] = [];
  const read = async () => {
    details.hidden = false;
    example.value = '';
    // A refusal often names the option that settles it.
    if (!(await load(() => engine.open(files, readOptions()))))
      details.open = !byId('error').hidden;
  };
  const open = (list: FileList) => {
    files = [...list];
    reading.reset();
    void read();
  };
  const generate = () => {
    details.hidden = true;
    void load(() => engine.generate(example.value as keyof typeof EXAMPLES));
  };
  const picker = byId<HTMLInputElement>('files');
  byId('open').onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) open(picker.files);
    picker.value = '';
  };
  acceptDrops(open);
  onChange(reading, read);
  channel.onchange = () =>
    load(() => engine.choose(channel.value === 'all' ? 'all' : Number(channel.value)));
  example.onchange = generate;
  generate();
}
