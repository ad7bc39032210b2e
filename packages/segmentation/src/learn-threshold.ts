import { InputError } from '@tswarp/core';
import type { Shape, Stream } from '@tswarp/search';
import { type Segment, segment, type SegmentOptions } from './segment.js';

export type Labelled = Omit<Segment, 'score'>;

export interface LearnedThreshold {
  /** For `segment`. */
  maxScore: number;
  /** At that threshold, on the labelled stretch: true segments found, missed, and others reported. */
  found: number;
  missed: number;
  spurious: number;
}

/** Two segments agree if they have one label and share over half of the shorter. */
function agree(a: Labelled, b: Labelled): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return a.label === b.label && 2 * shared > Math.min(a.end - a.start, b.end - b.start);
}

function checkTruth(truth: readonly Labelled[], shapes: readonly Shape[]): void {
  if (!Array.isArray(truth) || truth.length === 0)
    throw new InputError('the true segments must be a list of { start, end, label }');
  (truth as readonly Labelled[]).forEach((each, index) => {
    if (!(
      Number.isInteger(each?.start) &&
      Number.isInteger(each.end) &&
      each.start >= 0 &&
      each.start < each.end
    )) {
      throw new InputError(`true segment ${index} needs whole numbers with 0 <= start < end`);
    }
    if (shapes.some((shape) => shape?.label === each.label)) return;
    throw new InputError(
      `true segment ${index} has the label ${JSON.stringify(each.label)}, which no shape has`,
    );
  });
}

/**
 * The rejection threshold that makes the fewest mistakes on a stream whose segments are all known.
 * It lies halfway between the last score that it accepts and the first that it rejects.
 */
export async function learnThreshold(
  stream: Stream,
  shapes: readonly Shape[],
  truth: readonly Labelled[],
  options: Omit<SegmentOptions, 'maxScore' | 'top'> = {},
): Promise<LearnedThreshold> {
  const { top, maxScore }: SegmentOptions = options;
  if (top !== undefined || maxScore !== undefined)
    throw new InputError('a threshold is learned from all segments: give neither top nor maxScore');
  // `segment` names what is wrong with the shapes.
  if (Array.isArray(shapes) && shapes.length > 0) checkTruth(truth, shapes);
  const { segments } = await segment(stream, shapes, options);
  const longest = truth.reduce((most, { start, end }) => Math.max(most, end - start), 1);
  const unclaimed = new Map<number, Labelled[]>();
  for (const each of truth) {
    const bucket = Math.floor(each.start / longest);
    if (!unclaimed.get(bucket)?.push(each)) unclaimed.set(bucket, [each]);
  }
  const claim = (found: Segment) => {
    for (
      let bucket = Math.floor(found.start / longest) - 1;
      bucket * longest < found.end;
      bucket++
    ) {
      const index = unclaimed.get(bucket)?.findIndex((each) => agree(each, found)) ?? -1;
      if (index >= 0) return unclaimed.get(bucket)!.splice(index, 1).length > 0;
    }
    return false;
  };

  let best: LearnedThreshold | undefined;
  let found = 0;
  segments
    .sort((a, b) => a.score - b.score)
    .forEach((each, index) => {
      found += Number(claim(each));
      const next = segments[index + 1]?.score ?? each.score;
      if (found === 0 || (next === each.score && index + 1 < segments.length)) return;
      const cut = {
        maxScore: (each.score + next) / 2,
        found,
        missed: truth.length - found,
        spurious: index + 1 - found,
      };
      if (!best || cut.missed + cut.spurious < best.missed + best.spurious) best = cut;
    });
  if (best) return best;
  throw new InputError('no segment agrees with the true ones, so no threshold can be learned');
}
