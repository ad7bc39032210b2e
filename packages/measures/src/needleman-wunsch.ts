import { gridMeasure } from './define/grid-measure.js';
import { alignmentStep, SCORING, scoringRanges } from './define/sequence-alignment.js';

/** Global alignment (Needleman and Wunsch 1970): `match` times the longer length, less the best score. */
export const needlemanWunsch = /* @__PURE__ */ gridMeasure({
  name: 'needleman-wunsch',
  defaults: SCORING,
  ranges: /* @__PURE__ */ scoringRanges(),
  properties: { symmetric: true, ignoresShift: true },
  border: (x, { index }, { match, gap }) => x.mul(x.add(index, 1), gap / match),
  cell: alignmentStep,
  finish: (x, total, { rows, columns }, { match }) =>
    x.mul(x.add(total, x.max(rows, columns)), match),
});
