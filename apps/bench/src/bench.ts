import { InputError } from '@tswarp/core';
import { type Answer, disagreement, type Leeway } from './agreement.js';
import { Peers } from './peers/peers.js';
import type { Table } from './table.js';
import { fastest, type Timed } from './timing.js';

export type Suite = (bench: Bench) => AsyncIterable<Table>;

export interface Settings {
  peers?: string;
  data?: string;
  quick?: boolean;
  cache?: boolean;
  unseen?: boolean;
}

/** What the suites of one run share. */
export class Bench {
  readonly quick: boolean;
  readonly unseen: boolean;
  readonly data?: string;
  readonly peers: Peers;
  readonly failures: string[] = [];
  private readonly patience: number;
  private readonly absences = new Set<string>();
  private checks = 0;

  constructor({ peers, data, quick = false, cache = false, unseen = false }: Settings) {
    if (cache && !peers) throw new InputError('--cache needs --peers, where it keeps its files');
    this.quick = quick;
    this.unseen = unseen;
    this.data = data;
    this.patience = quick ? 0.05 : 0.3;
    const missing = (what: string) => this.missing(what);
    this.peers = new Peers({ folder: peers, cache, patience: this.patience, missing });
  }

  /** The fastest warm run. */
  async time<T>(action: () => T | Promise<T>): Promise<Timed<T>> {
    await action();
    return fastest(this.patience, async () => {
      const began = performance.now();
      const answer = await action();
      return { seconds: (performance.now() - began) / 1000, answer };
    });
  }

  /** Fails the run unless the answers agree. An absent peer has no answer. */
  agree(label: string, ours: Answer, theirs: Answer | undefined, leeway?: Leeway): void {
    if (theirs === undefined) return;
    this.checks++;
    const fault = disagreement(ours, theirs, leeway);
    if (fault) this.fail(`${label}: ${fault}`);
  }

  fail(message: string): void {
    console.error(`FAILED: ${message}`);
    this.failures.push(message);
  }

  missing(what: string): undefined {
    if (!this.absences.has(what)) console.error(`MISSING: ${what}`);
    this.absences.add(what);
  }

  summary(): string {
    return [
      `Answers compared: ${this.checks}. Failures: ${this.failures.length}.\n`,
      ...this.failures.map((failure) => `- FAILED: ${failure}`),
      ...[...this.absences].map((what) => `- Missing: ${what}`),
    ].join('\n');
  }

  close(): void {
    this.peers.close();
  }
}
