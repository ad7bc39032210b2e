// The .ts format of sktime and aeon: channels between colons, and the label last.
import { describe } from '@tswarp/core';
import type { CaseReader, Tag } from './tagged.js';

/** Takes the `time,` out of each `(time,value)`; a time may hold colons. */
const withoutTimes = (text: string) => text.replace(/\([^(),]*,([^(),]*)\)/g, '$1');

export function createTsReader(tags: readonly Tag[]): CaseReader {
  const wordsOf = (name: string) =>
    tags.find((tag) => tag.name === name)?.value.split(/\s+/) ?? [''];
  const isTrue = (name: string) => wordsOf(name)[0].toLowerCase() === 'true';
  const isLabelled = isTrue('classlabel') || isTrue('targetlabel');
  const hasTimes = isTrue('timestamps');
  const classes = new Set(
    wordsOf('classlabel')
      .map((word) => word.toLowerCase())
      .slice(1),
  );
  const width = isTrue('univariate') ? 1 : Number(wordsOf('dimensions')[0]);
  const length = isTrue('equallength') ? Number(wordsOf('serieslength')[0]) : 0;
  return (text, refuse) => {
    const parts = (hasTimes ? withoutTimes(text) : text).split(':');
    const label = isLabelled ? parts.pop()!.trim() : undefined;
    if (parts.length === 0 || label === '') throw refuse('it does not end in a colon and a label');
    if (label && classes.size > 0 && !classes.has(label.toLowerCase())) {
      throw refuse(`its label ${describe(label)} is not among those of @classLabel`);
    }
    if (width && parts.length !== width) {
      throw refuse(`it has ${parts.length} channels, and the header promises ${width}`);
    }
    const channels = parts.map((part) => part.split(','));
    const odd = length ? channels.find((cells) => cells.length !== length) : undefined;
    if (odd) throw refuse(`it has ${odd.length} samples, and @seriesLength promises ${length}`);
    return { channels, label };
  };
}
