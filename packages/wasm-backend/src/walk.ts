// One job a lane. Each lane keeps its own row `i` and column `j`, in bytes, and the operands at
// those and at the next; lanes that have arrived wait for the others.
import type { WalkTask } from '@tswarp/core';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import * as o from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

function print(p: Printer, { rule }: WalkTask): t.Code {
  const { each, bytes } = p.lanes;
  const [i, j, total] = ['i', 'j', 'total'].map(t.get);
  const v = (op: string, ...operands: string[]) => `(${op} ${operands.join(' ')})`;
  const splat = (integer: string) => v('i32x4.splat', t.get(integer));
  const axis = (name: string) =>
    o.accessOf(p, name) === 'row' ? 'i' : o.takesSteps(o.accessOf(p, name)) && 'j';
  const moving = rule.inputs.filter(axis);
  const fetch = (name: string, ahead: number) =>
    p.gather((lane) => {
      const index = `(i32x4.extract_lane ${(lane * bytes) / 4} ${t.get(axis(name) as string)})`;
      return t.plus(t.plus(`origin${lane}_${name}`, index), ahead * bytes);
    });

  const code: t.Code[] = [];
  const cost = (into: t.Code[], moves: string) => {
    const input = (name: string) =>
      t.get(`${moves.includes(axis(name) || '-') ? 'next' : 'in'}_${name}`);
    return Object.values(p.rule(rule, into, input))[0];
  };
  const ifAllowed = (mask: string, value: string) => p.select(mask, value, p.constant(Infinity));
  const [canDown, canRight, diagonal, down, right] = [
    'canDown',
    'canRight',
    'diagonal',
    'down',
    'right',
  ].map(t.get);
  const lag = v('i32x4.sub', j, i);
  const steps = [
    p.set('diagonal', ifAllowed(v('v128.and', canDown, canRight), cost(code, 'ij'))),
    p.set(
      'down',
      ifAllowed(v('v128.and', canDown, v('i32x4.gt_s', lag, splat('least'))), cost(code, 'i')),
    ),
    p.set(
      'right',
      ifAllowed(v('v128.and', canRight, v('i32x4.lt_s', lag, splat('most'))), cost(code, 'j')),
    ),
    p.set('goesRight', p.op('lt', right, p.op('pmin', diagonal, down))),
    p.set('move_i', v('v128.andnot', canDown, t.get('goesRight'))),
    p.set(
      'move_j',
      v('v128.andnot', canRight, v('v128.andnot', p.op('lt', down, diagonal), t.get('goesRight'))),
    ),
    p.set(
      'total',
      p.op(
        'add',
        total,
        v(
          'v128.and',
          p.op('pmin', p.op('pmin', diagonal, down), right),
          v('v128.or', canDown, canRight),
        ),
      ),
    ),
    ['i', 'j'].map((index) =>
      p.set(
        index,
        v(
          'i32x4.add',
          t.get(index),
          v('v128.and', t.get(`move_${index}`), v('i32x4.splat', `(i32.const ${bytes})`)),
        ),
      ),
    ),
    moving.map((name) =>
      p.set(
        `in_${name}`,
        p.select(t.get(`move_${axis(name)}`), t.get(`next_${name}`), t.get(`in_${name}`)),
      ),
    ),
  ];
  const lookAhead = [
    p.set('canDown', v('i32x4.lt_s', i, splat('lastRow'))),
    p.set('canRight', v('i32x4.lt_s', j, splat('lastColumn'))),
    moving.map((name) => p.set(`next_${name}`, fetch(name, 1))),
  ];
  const opening: t.Code[] = [];
  const firstCost = cost(opening, '');
  const jobs = [
    o.takeJobs(p),
    ['i', 'j'].map((index) => p.set(index, p.constant(0))),
    moving.map((name) =>
      each.map((lane) => t.assign(`origin${lane}_${name}`, o.laneOrigin(p, name, lane))),
    ),
    rule.inputs
      .filter((name) => o.accessOf(p, name))
      .map((name) => p.set(`in_${name}`, o.laneOperand(p, name, 0))),
    opening,
    p.set('total', firstCost),
    lookAhead,
    t.loopWhile(v('v128.any_true', v('v128.or', canDown, canRight)), [code, steps, lookAhead]),
    each.map((lane) => p.storeLane(o.laneOrigin(p, 'out_total', lane), total, lane)),
  ];
  return p.func('run', [], t.count('job', 0, 'jobCount', each.length, jobs));
}

export function bindWalk(heap: Heap, task: WalkTask): () => void {
  const { jobs, rows, columns, before, after, rule, operands, into } = task;
  const { bytes } = heap.lanes;
  return bind(heap, {
    name: 'walk',
    rules: [rule],
    jobs,
    integers: {
      lastRow: (rows - 1) * bytes,
      lastColumn: (columns - 1) * bytes,
      least: -before * bytes,
      most: after * bytes,
    },
    inputs: operands,
    into: { total: into },
    print: (p) => print(p, task),
  });
}
