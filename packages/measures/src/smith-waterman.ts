import { gridMeasure } from './define/grid-measure.js';
import { alignmentStep, SCORING, scoringRanges } from './define/sequence-alignment.js';

/** Local alignment (Smith and Waterman 1981): `match` times the shorter length, less the best score. */
export const smithWaterman = /* @__PURE__ */ gridMeasure({
  name: 'smith-waterman',
  defaults: SCORING,
  ranges: /* @__PURE__ */ scoringRanges(),
  properties: { symmetric: true, ignoresShift: true },
  border: () => 0,
  end: 'anywhere',
  cell: (x, cell, scoring) => x.min(alignmentStep(x, cell, scoring), 0),
  finish: (x, total, { rows, columns }, { match }) =>
    x.mul(x.add(total, x.min(rows, columns)), match),
});
