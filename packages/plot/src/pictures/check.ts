import { checkOption, InputError, refuseUnknownOptions } from '@tswarp/core';
import type { Picture, Range } from '../picture.js';

export interface PictureOptions {
  title?: string;
}

export function checkPicture(picture: Picture): void {
  const wanted = 'the awaited result of a function such as plotMatches';
  checkOption(Array.isArray(picture?.panels), 'the picture', wanted, picture);
}

export function checkOptions(options: PictureOptions, own: readonly string[], owner: string): void {
  refuseUnknownOptions(options, ['title', ...own], owner);
  const { title = '' } = options;
  checkOption(typeof title === 'string', 'title', 'text', title);
}

export function checkTexts(
  texts: readonly string[] | undefined,
  count: number,
  name: string,
): void {
  const isValid =
    Array.isArray(texts) &&
    texts.length === count &&
    texts.every((text) => typeof text === 'string');
  checkOption(texts === undefined || isValid, name, `a list of ${count} strings`, texts);
}

/** `field` names the number that each range also has. */
export function checkRanges<R extends Range>(
  ranges: readonly R[],
  field: keyof R & string,
  length: number,
  name: string,
): void {
  checkOption(Array.isArray(ranges), `the ${name}`, 'a list', ranges);
  const odd = ranges.findIndex(
    (range) =>
      !(
        Number.isInteger(range?.start) &&
        Number.isInteger(range.end) &&
        typeof range[field] === 'number'
      ) ||
      range.start < 0 ||
      range.start >= range.end ||
      range.end > length,
  );
  if (odd < 0) return;
  throw new InputError(
    `item ${odd} of the ${name} needs a ${field}, and whole numbers with 0 <= start < end <= ${length}`,
  );
}
