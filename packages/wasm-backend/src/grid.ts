// One job a lane. Each strip of rows is a call of its own, so that the engine can swap in
// optimised code during a long grid.
import { type GridTask, type Operand, transposeBand } from '@tswarp/core';

import { printAhead } from './grid-ahead.js';
import { GridLayout, STOCK_COLUMNS } from './grid-layout.js';
import { printStrip } from './grid-strip.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import { accessOf, isFixed, laneOperand, laneOrigin, takeJobs } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/** Runs the point rule along the columns, and lays the top border down as the first boundary. */
function printPoints(p: Printer, { point }: GridTask, layout: GridLayout): t.Code {
  const { values, stages, bytes, hasTolls } = layout;
  const fixed = [...point.inputs, ...stages.column.inputs].filter((name) =>
    isFixed(accessOf(p, name)),
  );
  const body: t.Code[] = [];
  const outputs = p.rule(point, body, (name) =>
    name in p.frame.operands && !fixed.includes(name)
      ? laneOperand(p, name, 'step')
      : t.get(`held_${name}`),
  );
  const parts = p.rule(
    stages.column,
    body,
    (name) =>
      outputs[name] ?? (fixed.includes(name) ? t.get(`held_${name}`) : laneOperand(p, name, 0)),
  );
  const limit = layout.isLimited && p.op('sub', laneOperand(p, 'limit', 0), t.get('paid'));
  return [
    fixed.map((name) => p.set(`held_${name}`, laneOperand(p, name, 0))),
    values.map((v) => [
      p.set(`held_left_${v}`, laneOperand(p, `side_${v}`, 0)),
      t.store(t.minus('line', bytes), t.get(`held_left_${v}`), layout.boundary(v)),
    ]),
    p.set('paid', p.constant(0)),
    t.assign('at', 'line'),
    t.assign('topEnd', t.times(t.loadInteger('to'), p.lanes.bytes)),
    t.count('step', 0, t.times('columns', p.lanes.bytes), p.lanes.bytes, [
      body,
      layout.parts.map((name) => t.store('at', parts[name], layout.part(name))),
      values.map((v) => p.set(`held_left_${v}`, outputs[`top_${v}`])),
      t.when(
        t.below('step', 'topEnd'),
        values.map((v) => t.store('at', outputs[`top_${v}`], layout.boundary(v))),
        values.map((v) => t.store('at', p.constant(Infinity), layout.boundary(v))),
      ),
      hasTolls ? p.set('paid', p.op('add', t.get('paid'), outputs.toll)) : [],
      hasTolls ? t.store('at', t.get('paid'), layout.paid) : [],
      t.advance('at', bytes),
    ]),
    limit ? t.store('spare', limit) : [],
  ];
}

/** Sweeps the strips. Under a limit, only the columns `[first, reach)` of the boundary are alive. */
function printRows(p: Printer, layout: GridLayout): t.Code {
  const { bytes, stripRows, isLimited } = layout;
  const column = (j: string) => t.plus('line', t.times(j, bytes));
  const isDead = (j: string) => t.not(layout.isAlive(p, t.load(column(j)), column(j)));
  const clear = (from: string, to: string) => [
    t.assign('j', from),
    t.loopWhile(t.below('j', to), [t.store(column('j'), p.constant(Infinity)), t.advance('j', 1)]),
  ];
  const sweep = (height: number) =>
    t.assign(
      'end',
      `(call $strip${height} ${['frame', 'job', 'row', 'first', 'end'].map(t.get).join(' ')})`,
    );
  const abandonIfEmpty = (end: string) => `(br_if $rows ${t.atMost(end, 'first')})`;
  const narrow = [
    clear('end', 'written'),
    t.assign('written', 'end'),
    t.assign('reach', 'end'),
    t.loopWhile(isDead('first'), [t.advance('first', 1), abandonIfEmpty('reach')]),
    t.loopWhile(isDead(t.minus('reach', 1)), t.advance('reach', -1)),
  ];
  const strip = [
    t.assign('height', t.choose(t.atMost(t.plus('row', stripRows), 'rows'), stripRows, 1)),
    t.assign('first', t.most('first', t.loadInteger(t.plus('from', t.times('row', 4))))),
    t.assign('end', t.loadInteger(t.plus('to', t.times(t.plus('row', t.minus('height', 1)), 4)))),
    isLimited
      ? [t.assign('end', t.least('end', t.plus('reach', 'height'))), abandonIfEmpty('end')]
      : [],
    t.when(t.below(1, 'height'), sweep(stripRows), sweep(1)),
    isLimited ? narrow : [],
    t.advance('row', 'height'),
  ];
  return [
    ['row', 'first', 'written'].map((name) => t.assign(name, 0)),
    t.assign('reach', t.loadInteger('to')),
    `(block $rows ${t.repeat(strip, t.below('row', 'rows'))})`,
    isLimited
      ? clear(t.minus('columns', 'ends'), t.choose(t.below('row', 'rows'), 'columns', 'first'))
      : [],
  ];
}

function print(p: Printer, task: GridTask, layout: GridLayout): t.Code {
  const { each, bytes } = p.lanes;
  const writeEnds = [
    t.assign('at', t.plus('line', t.times(t.minus('columns', 'ends'), layout.bytes))),
    t.count('step', 0, t.times('ends', bytes), bytes, [
      Object.keys(task.into).map((v) =>
        each.map((lane) => {
          const target = t.plus(laneOrigin(p, `out_${v}`, lane), 'step');
          return p.storeLane(target, t.load('at', layout.boundary(v)), lane);
        }),
      ),
      t.advance('at', layout.bytes),
    ]),
  ];
  const body = [takeJobs(p), printPoints(p, task, layout), printRows(p, layout), writeEnds];
  return [
    p.func('run', [], t.count('job', 0, 'jobCount', each.length, body)),
    [layout.stripRows, 1].map((height) => printStrip(p, layout, height)),
    layout.stocked.length > 0 ? printAhead(p, layout) : [],
  ];
}

export function bindGrid(heap: Heap, task: GridTask): () => void {
  const { jobs, band, point, cell, side, ends, into, limit } = task;
  const layout = new GridLayout(task);
  const operands: Record<string, Operand> = {};
  for (const v of layout.values) operands[`side_${v}`] = side[v];
  if (limit !== undefined) operands.limit = limit;

  const run = layout.stripRows * heap.lanes.each.length;
  const walls = new Float64Array(3 * run).fill(Infinity).fill(-Infinity, run, 2 * run);
  return bind(heap, {
    name: layout.hasRowsInLanes ? 'lone grid' : 'grid',
    rules: [point, cell],
    jobs,
    integers: {
      rows: band.rows,
      columns: band.columns,
      ends,
      from: heap.uploadIntegers(band.from),
      to: heap.uploadIntegers(band.to),
      firstRows: heap.uploadIntegers(transposeBand(band).from),
      endRows: heap.uploadIntegers(transposeBand(band).to),
      walls: heap.address(heap.upload(walls)),
      stock: heap.allocate(STOCK_COLUMNS * layout.stockBytes),
      spare: heap.allocate(16),
      line: heap.allocate((band.columns + 1) * layout.bytes) + layout.bytes,
    },
    inputs: task.operands,
    into,
    operands,
    print: (p) => print(p, task, layout),
  });
}
