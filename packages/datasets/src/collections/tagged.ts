// What .ts and .arff share: lines of @tags, then @data, then one series a line.
import { type Bytes, refusal } from '../bytes.js';
import { eachLine } from '../text/lines.js';
import { checkRoom, type CollectionOptions, type Gathered } from './collection.js';
import { notANumber, readNumber } from './text-rows.js';

export interface Tag {
  /** In lower case, without its `@`. */
  readonly name: string;
  readonly value: string;
}

/** Takes a line apart, or throws what `refuse` makes. */
export type CaseReader = (
  text: string,
  refuse: (cause: string) => Error,
) => { channels: string[][]; label?: string };

const MOST_TAGS = 1_000_000;

export async function readTagged(
  bytes: Bytes,
  options: CollectionOptions,
  createReader: (tags: readonly Tag[]) => CaseReader,
): Promise<Gathered> {
  const [tags, series, labels]: [Tag[], Float64Array[][], string[]] = [[], [], []];
  let readCase: CaseReader | undefined;
  let samples = 0;
  await eachLine(bytes, options, (untrimmed, line) => {
    const text = untrimmed.trim();
    const refuse = (cause: string) => refusal(bytes, cause, line);
    if (text === '' || /^[#%]/.test(text)) return;
    if (!readCase) {
      const [, name, value] = /^@(\w+)\s*(.*)$/s.exec(text) ?? [];
      if (!name) throw refuse('every line above @data must be an @tag or a comment');
      if (tags.push({ name: name.toLowerCase(), value }) > MOST_TAGS) {
        throw refuse(`it has over ${MOST_TAGS} tags`);
      }
      if (name.toLowerCase() === 'data') readCase = createReader(tags);
      return;
    }
    const { channels, label } = readCase(text, refuse);
    const width = series[0]?.length ?? channels.length;
    if (channels.length !== width) {
      throw refuse(`it has ${channels.length} channels, and the first series has ${width}`);
    }
    const toNumber = (cell: string) => {
      const value = readNumber(cell, '.');
      if (value === undefined) throw notANumber(bytes, cell, line);
      return value;
    };
    samples += channels.reduce((sum, { length }) => sum + length, 0);
    checkRoom(bytes, (series.length + 1) * width, samples);
    series.push(channels.map((cells) => new Float64Array(cells.map(toNumber))));
    if (label !== undefined) labels.push(label);
  });
  if (series.length === 0) throw refusal(bytes, 'it holds no series below a line @data');
  const isKept = labels.length > 0 && options.labels !== 'none';
  return { series, labels: isKept ? labels : undefined };
}
