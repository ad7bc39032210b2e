import type { Endpoint } from 'comlink';

/** A running worker, whatever the platform. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Calls back if the worker fails or exits. */
  onDeath(listener: (error: Error) => void): void;
  /** An idle worker does not keep a Node process alive. */
  setIdle(isIdle: boolean): void;
  terminate(): void;
}

/** The threads of a Node process share its open files. */
export interface Files {
  readSync(descriptor: number, into: Uint8Array, at: number, size: number, from: number): number;
  fstatSync(descriptor: number): { ino: number };
}
