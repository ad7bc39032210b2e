// For a page that keeps a stream on screen while its marks change, as the playground does.
export { matchesPanel, matchSpans, matchTable } from './pictures/matches.js';
export { segmentSpans, segmentTable } from './pictures/segments.js';
export { readClock, streamPanels } from './pictures/stream.js';
export { toTrack } from './track.js';
