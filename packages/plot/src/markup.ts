// Users' text reaches a picture only through `markup`, which escapes whatever it did not make.

export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Markup | string | number | false | undefined | readonly Part[];

/** XML has no way to write these, and the last two ranges would reorder the text around them. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

function write(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'number') return String(tenths(part));
  if (typeof part === 'object') return part.map(write).join('');
  return (part || '')
    .replace(UNWRITABLE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'))
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Numbers are pixels, and are rounded. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]) =>
  new Markup(strings.map((text, i) => text.replace(/\n\s*/g, ' ') + write(parts[i])).join(''));

export const tenths = (pixels: number) => Math.round(pixels * 10) / 10;
