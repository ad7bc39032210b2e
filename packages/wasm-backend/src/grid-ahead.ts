import type { Rule } from '@tswarp/core';
import type { GridLayout } from './grid-layout.js';
import { accessOf, laneOperand, laneOrigin, takeJobs } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/**
 * Prints the function `ahead`, which runs the stages of that name on the rows `[row, endRow)` and
 * the columns `[j, stop)`, a row at a time, and leaves their outputs in `stock`.
 */
export function printAhead(p: Printer, layout: GridLayout): t.Code {
  const { stages, parts, stocked, bytes, stockBytes, hasRowsInLanes } = layout;
  function operand(name: string): string {
    if (accessOf(p, name) !== 'row') return laneOperand(p, name, 0);
    const at = t.times('row', p.lanes.bytes);
    return hasRowsInLanes ? t.load(t.plus(laneOrigin(p, name, 0), at)) : laneOperand(p, name, at);
  }
  const rowCode: t.Code[] = [];
  const ofRow = p.rule(stages.row, rowCode, operand);

  function sweep(stage: Rule): t.Code {
    const fixed = stage.inputs.filter((name) => accessOf(p, name));
    const body: t.Code[] = [];
    const outputs = p.rule(stage, body, (name) => {
      if (parts.includes(name)) return t.load('at', layout.part(name));
      if (stocked.includes(name)) return t.load('slot', layout.stock(name));
      return ofRow[name] ?? t.get(`in_${name}`);
    });
    return [
      fixed.map((name) => p.set(`in_${name}`, operand(name))),
      t.assign('at', t.plus('line', t.times('j', bytes))),
      t.count('slot', 'stock', t.plus('stock', 'width'), stockBytes, [
        body,
        Object.entries(outputs).map(([name, value]) => t.store('slot', value, layout.stock(name))),
        t.advance('at', bytes),
      ]),
    ];
  }
  return p.func(
    'ahead',
    ['job', 'row', 'endRow', 'j', 'stop'],
    takeJobs(p),
    t.assign('width', t.times(t.minus('stop', 'j'), stockBytes)),
    t.count('row', 'row', 'endRow', hasRowsInLanes ? p.lanes.each.length : 1, [
      rowCode,
      stages.ahead.map(sweep),
      t.advance('stock', 16),
    ]),
  );
}
