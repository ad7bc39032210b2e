import { defineBound, outsideRange } from './bound.js';

/** Yi, Jagadish and Faloutsos (1998): what the candidate's samples lie outside the query's range. */
export const lbYi = /* @__PURE__ */ defineBound<object>('lbYi', (query, candidate) =>
  outsideRange(candidate, query),
);
