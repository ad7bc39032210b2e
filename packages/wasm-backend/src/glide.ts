// Columns are in the lanes. All rows are swept over one chunk of columns at a time, in cache; each
// row leaves its last columns in `edges` for the next chunk.
import { glideInput, glideReach, type GlideTask, type Rule } from '@tswarp/core';
import { address, operand, startJob } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import { accessOf } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

const CHUNK_BYTES = 2048;

/** A row of the ring holds a line for each value: the columns before the chunk, then the chunk. */
function layOut({ cell }: GlideTask, bytes: number) {
  const values = Object.keys(cell.outputs);
  const { up, left } = glideReach(cell);
  const edge = 16 * Math.ceil((left * bytes) / 16);
  const line = edge + CHUNK_BYTES;
  return { values, up, edge, line, row: line * values.length, edges: edge * values.length };
}

function print(p: Printer, task: GlideTask): t.Code {
  const { bytes } = p.lanes;
  const { values, up, edge, line, row, edges } = layOut(task, bytes);
  const ring = Array.from({ length: up + 1 }, (_, k) => `ring${k}`);
  const place = (v: string, left = 0) => values.indexOf(v) * line + edge - left * bytes;
  const inRing = (k: number) => t.plus(ring[k], 'column');
  const outside = (v: string) => t.get(`in_outside_${v}`);
  const edgeVectors = values.flatMap((v, index) =>
    Array.from({ length: edge / 16 }, (_, n) => ({
      v,
      inRow: index * line + 16 * n,
      kept: index * edge + 16 * n,
    })),
  );

  function sweep(
    rule: Rule,
    write: (outputs: Record<string, string>) => t.Code,
    from: string | number = 0,
  ): t.Code {
    const body: t.Code[] = [];
    const outputs = p.rule(rule, body, (name) => {
      const back = glideInput(name);
      if (back) return t.load(inRing(back.up), place(back.value, back.left));
      return values.includes(name) ? t.load(inRing(0), place(name)) : operand(p, name);
    });
    return [
      rule.inputs
        .filter((name) => accessOf(p, name) === 'row')
        .map((name) => p.set(`in_${name}`, p.splat(t.plus(address(p, name), 'row')))),
      t.count('column', from, 'width', 16, [
        t.assign('step', t.plus('chunk', 'column')),
        body,
        write(outputs),
      ]),
    ];
  }
  const keep = (outputs: Record<string, string>) =>
    values.map((v) => t.store(inRing(0), outputs[v], place(v)));
  const report = (outputs: Record<string, string>) => {
    const stores = Object.entries(outputs).map(([name, value]): [string, string] => [
      address(p, `out_${name}`),
      value,
    ]);
    const room = t.minus('width', 'column');
    return t.when(
      t.atMost(16, room),
      stores.map(([at, value]) => t.store(at, value)),
      p.storePart(room, stores),
    );
  };

  // Begins where paths began in the row that this one replaces in the ring, so that none stays there.
  const unreached = `(i32.div_s ${t.minus('row', (up + 1) * bytes)} (i32.const ${up}))`;
  const skipped = t.and(t.most(0, t.least(t.minus(unreached, 'chunk'), t.minus('width', 1))), -16);
  const eachRow = [
    t.assign('oldest', ring[up]),
    ring.map((_, k) => t.assign(ring[up - k], k === up ? 'oldest' : ring[up - k - 1])),
    t.when(
      t.get('chunk'),
      edgeVectors.map(({ inRow, kept }) => t.store(ring[0], t.load('edge', kept), inRow)),
    ),
    t.when(
      t.get('row'),
      sweep(task.cell, keep, task.advances ? skipped : 0),
      sweep(task.first, keep),
    ),
    edgeVectors.map(({ inRow, kept }) =>
      t.store('edge', t.load(ring[0], inRow + CHUNK_BYTES), kept),
    ),
    t.advance('edge', edges),
  ];
  const chunk = [
    t.assign('width', t.least(CHUNK_BYTES, t.minus('end', 'chunk'))),
    ring.map((name, k) => t.assign(name, t.plus('ring', k * row))),
    t.count(
      'column',
      0,
      t.plus('width', edge),
      16,
      ring.map((_, k) => values.map((v) => t.store(inRing(k), outside(v), place(v) - edge))),
    ),
    t.assign('edge', 'edges'),
    t.count('row', 0, 'rows', bytes, eachRow),
    t.advance('row', -bytes),
    sweep(task.last, report),
  ];
  // A chunk is a call of its own, so that the engine can swap in optimised code between chunks.

  const call = `(call $chunk ${['frame', 'job', 'chunk'].map(t.get).join(' ')})`;
  return [
    p.func('chunk', ['job', 'chunk'], startJob(p), chunk),
    p.func(
      'run',
      [],
      t.count('job', 0, 'jobCount', 1, t.count('chunk', 0, 'end', CHUNK_BYTES, call)),
    ),
  ];
}

export function bindGlide(heap: Heap, task: GlideTask): () => void {
  const { jobs, rows, columns, first, cell, last, outside } = task;
  const { bytes } = heap.lanes;
  const layout = layOut(task, bytes);
  const operands: Record<string, number> = {};
  for (const v of layout.values) operands[`outside_${v}`] = outside[v];
  return bind(heap, {
    name: task.advances ? 'advancing glide' : 'glide',
    rules: [first, cell, last],
    jobs,
    integers: {
      rows: rows * bytes,
      end: columns * bytes,
      ring: heap.allocate((layout.up + 1) * layout.row),
      edges: heap.allocate(rows * layout.edges),
    },
    inputs: task.operands,
    into: task.into,
    operands,
    print: (p) => print(p, task),
  });
}
