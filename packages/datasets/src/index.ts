export { type Bytes, toBytes } from './bytes.js';
export type { Collection, CollectionOptions, Member } from './collections/collection.js';
export { readCollection } from './collections/read-collection.js';
export { chooseChannels, hasColumns } from './columns.js';
export type { Channel, Column, Dataset, ReadOptions, Times } from './dataset.js';
export { type Encoder, encoderFor, formatCsv, type Shape, textEncoder } from './encoders.js';
export { type FollowOptions, followText, type Rows } from './follow-text.js';
export {
  type Assembly,
  assembly,
  type AssemblyLabel,
  type AssemblyOptions,
  POSE_COLUMNS,
  type Poses,
} from './generators/assembly.js';
export { cbf, CBF_SHAPES, type CbfShape, cbfSource } from './generators/cbf.js';
export { type Beat, ecg, ECG_RATE, ecgSource } from './generators/ecg.js';
export { randomWalk, randomWalkSource } from './generators/random-walk.js';
export { type SampleSource, type Seeded, take } from './generators/source.js';
export { type ChannelChoice, chooseStream, findSensors, type Stream } from './motion/choose.js';
export { type FileOptions, type Opened, readFile } from './read-file.js';
export { readDataset } from './read.js';
export type { Scratch } from './scratch.js';
export { type Summary, summarize } from './summary.js';
