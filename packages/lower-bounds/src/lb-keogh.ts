import { defineBound, outsideEnvelope } from './bound.js';
import { columnEnvelope } from './path-envelope.js';

/** Keogh (2002): what the candidate lies outside the query's envelope, under either constraint. */
export const lbKeogh = /* @__PURE__ */ defineBound<object>('lbKeogh', (query, candidate, band) =>
  outsideEnvelope(candidate, columnEnvelope(query, band)),
);
