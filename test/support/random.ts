export { seeded } from '../../packages/conformance/src/random.ts';
