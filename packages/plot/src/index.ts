export { toHtml } from './html.js';
export type * from './picture.js';
export { type AlignmentOptions, plotAlignment, plotEnvelope } from './pictures/alignment.js';
export { plotAverage } from './pictures/average.js';
export type { PictureOptions } from './pictures/check.js';
export { type DendrogramOptions, type Merge, plotDendrogram } from './pictures/dendrogram.js';
export {
  type MatchesOptions,
  matchesPanel,
  matchSpans,
  matchTable,
  plotMatches,
} from './pictures/matches.js';
export { plotProfile } from './pictures/profile.js';
export { plotSegments, type Segment, segmentSpans, segmentTable } from './pictures/segments.js';
export {
  readClock,
  type Stream,
  type StreamOptions,
  streamPanels,
  type Timing,
} from './pictures/stream.js';
export { toSvg } from './svg.js';
export { toTrack } from './track.js';
