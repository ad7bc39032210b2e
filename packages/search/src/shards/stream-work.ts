import type { OpenStream } from '../stream.js';
import type { Work } from './dispatch.js';
import type { Job } from './job.js';

export interface Reach {
  /** The samples that a place needs before it, and after it. */
  history(): number;
  ahead: number;
  /** Whether the history costs as much work as places do, so that a shard should be much longer. */
  grows: boolean;
}

/** The part of a job that reads a stream. */
export function streamWork(
  stream: OpenStream,
  reach: Reach,
): Pick<Work<Job>, 'total' | 'grain' | 'prepare' | 'load'> {
  return {
    total: stream.length - reach.ahead,
    grain: () => (reach.grows ? 4 : 1) * (reach.history() + reach.ahead + 1),
    prepare: (backend) => stream.retainOn(backend),
    async load({ from, to }) {
      const history = reach.history();
      const offset = Math.max(0, from - history);
      const spans = stream.locate(offset, to + reach.ahead);
      const samples = spans ? [] : await stream.read(offset, to + reach.ahead);
      return { offset, history, samples, spans };
    },
  };
}
