import { type Endpoint, expose } from 'comlink';

export { transfer } from 'comlink';

/** Called in a worker's script: offers these functions to the pool. */
export function serve(api: object): void {
  expose(api, (globalThis as { poolPort?: Endpoint }).poolPort);
}
