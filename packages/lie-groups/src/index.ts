export * from './groups/angles.js';
export * from './groups/conversions.js';
export * from './groups/dual-quaternions.js';
export type { LieGroup, RigidGroup, Vector } from './groups/group.js';
export * from './groups/matrices.js';
export * from './groups/quaternions.js';
