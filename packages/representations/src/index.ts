export { fourier } from './fourier.js';
export { paa, segmentEdges, segmentMeans, segmentWidths } from './paa.js';
export { pca, type PrincipalComponents } from './pca.js';
export type { Representation } from './representation.js';
export { sax } from './sax.js';
export { daubechies4, haar } from './wavelets.js';
