import type { MapTask } from '@tswarp/core';
import { address, eachJob, jobList, operand, targets } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import { type Code, count, minus } from './text.js';

export function bindMap(heap: Heap, { jobs, steps, rule, operands, into }: MapTask): () => void {
  return bind(heap, {
    key: `map ${rule.key}`,
    integers: { ...jobList(jobs), end: steps * heap.lanes.bytes },
    operands: { ...operands, ...targets(into) },
    print(p) {
      const body: Code[] = [];
      const outputs = Object.entries(p.rule(rule, body, (name) => operand(p, name)));
      const stores = p.storeWithin(
        minus('end', 'step'),
        outputs.map(([name, value]) => [address(p, `out_${name}`), value]),
      );
      return p.func(
        'run',
        [],
        eachJob(p, rule.inputs, count('step', 0, 'end', 16, [body, stores])),
      );
    },
  });
}
