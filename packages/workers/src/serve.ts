import { type Endpoint, expose } from 'comlink';
import type { Files } from './thread.js';

export { transfer } from 'comlink';

/** Set in Node, before the script runs. */
const { poolHost } = globalThis as { poolHost?: { port: Endpoint; files: Files } };

export const files = poolHost?.files;

/** Called in a worker's script: offers these functions to the pool. */
export function serve(api: object): void {
  expose(api, poolHost?.port);
}
