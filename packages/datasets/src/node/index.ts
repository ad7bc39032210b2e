export {
  type CollectionFile,
  type DatasetFile,
  type Gate,
  openAny,
  openCollection,
  openDataset,
} from './open.js';
export { type Listing, listRecordings } from './list.js';
export { onPath } from './descriptors.js';
export {
  checkOutputFormat,
  type WriteBlock,
  type WriteOptions,
  writeBlocks,
  writeSeries,
} from './write.js';
export { type OutputOptions, writeAtomically } from './write-atomically.js';
export { writeFolder } from './write-folder.js';
