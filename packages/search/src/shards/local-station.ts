import type { Files } from '@tswarp/workers';
import type { Outcome, Runner, Station } from './runner.js';
import { readSpans } from './spans.js';

/** Runs shards on this thread, in the order of the calls. */
export function localStation<Result extends Outcome>(
  runner: Runner<Result>,
  files?: Files,
): Station<Result> {
  let turn: Promise<unknown> = Promise.resolve();
  let carrier: ArrayBuffer | undefined;
  return {
    batch: runner.batch,
    capacity: 1,
    close: () => runner.close(),
    run(shard, pause) {
      const running = turn.then(async () => {
        const began = performance.now();
        let { samples } = shard;
        if (shard.spans) ({ samples, carrier } = readSpans(files!, shard.spans, carrier));
        const outcome = await runner.run({ ...shard, samples }, pause);
        return { outcome, milliseconds: performance.now() - began };
      });
      turn = running.catch(() => {});
      return running;
    },
  };
}
