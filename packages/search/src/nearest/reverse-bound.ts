// LB_Keogh from the query to the candidate's envelope, which the backend works out.
import {
  type Band,
  byJob,
  byPosition,
  bySample,
  type Column,
  type Jobs,
  type Recipe,
  recordOnce,
  type Session,
  slice,
} from '@tswarp/core';
import { type Comparison, PartSetUp } from '@tswarp/measures/engine';
import { slide } from '../cascade/slide.js';

const copyRule = recordOnce(() => (_, { sample }) => ({ value: sample }));

/** The narrowest band of one width that holds this one, and the `pitch` samples that it spans. */
function reachOf({ rows, columns, from, to }: Band) {
  let [before, after] = [0, 0];
  for (let i = 0; i < rows; i++) {
    before = Math.max(before, i - from[i]);
    after = Math.max(after, to[i] - 1 - i);
  }
  return { columns, before, width: before + after + 1, pitch: rows + before + after };
}

/** For each row, the extremes of the series at `starts`. They are written at `jobs`. */
function envelopes(
  session: Session,
  samples: Column,
  [starts, jobs]: Jobs[],
  { columns, before, width, pitch }: ReturnType<typeof reachOf>,
) {
  const padded = session.column(jobs.length * pitch);
  // Repeating its end points changes no extreme, and keeps a series apart from its neighbours.
  for (const [sample, at, steps] of [
    [byPosition(samples), 0, before],
    [bySample(samples), before, columns],
    [byPosition(samples, columns - 1), before + columns, pitch - before - columns],
  ] as const) {
    const [operands, into] = [{ sample: { ...sample, starts } }, { value: bySample(padded, at) }];
    if (steps > 0) session.map({ jobs, steps, rule: copyRule(), operands, into });
  }
  return {
    lower: slide(session, padded, 'min', width),
    upper: slide(session, padded, 'max', width),
  };
}

/** A total for each pair. `candidates` gives the number of each in `starts`. */
export function reverseBound(
  session: Session,
  recipe: Recipe,
  { a, b, count, band }: Comparison & { band: Band },
  { candidates, starts }: Record<'candidates' | 'starts', Uint32Array>,
): Column {
  const reach = reachOf(band);
  const fitting = session.appetite.values / recipe.channels / reach.pitch;
  const totals = session.column(count);
  const swapped = new PartSetUp(session, recipe, { a: b, b: a, count, band }, 0);
  const rule = swapped.rules.bound;
  const operands = { ...swapped.operands([rule], true) };
  const places = new Uint32Array(count);
  for (let first = 0, end = 0; first < count; first = end) {
    // Pairs with the same candidate share its envelope.
    const [slots, sources] = [new Int32Array(starts.length).fill(-1), [] as number[]];
    for (; end < count && sources.length < fitting; end++) {
      const candidate = candidates[end];
      if (slots[candidate] < 0) slots[candidate] = sources.push(starts[candidate]) - 1;
      places[end] = slots[candidate] * reach.pitch;
    }
    const release = session.scope();
    const lists = [sources, sources.map((_, k) => k * reach.pitch)].map((at) => session.jobs(at));
    const ofPairs = session.jobs(places.subarray(first, end));
    b.channels.forEach((samples, c) => {
      for (const [edge, column] of Object.entries(envelopes(session, samples, lists, reach)))
        operands[edge + c] = { ...bySample(column), starts: ofPairs };
    });
    session.fold({
      jobs: slice(swapped.jobs, first, end),
      steps: a.length,
      rule,
      operands: { ...operands },
      combine: { total: 'sum' },
      into: { total: byJob(totals, first) },
    });
    release();
  }
  return totals;
}
