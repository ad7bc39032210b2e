import { type GridLayout, STOCK_COLUMNS } from './grid-layout.js';
import { accessOf, isFixed, laneOperand, takeJobs } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/**
 * Prints the function `strip<height>`, which sweeps that many rows from `row` along the columns
 * `[j, end)`, keeping their cells in locals, and leaves the last row as the new boundary. Under a
 * limit it goes on while its last column is alive. It returns where it stopped.
 */
export function printStrip(p: Printer, layout: GridLayout, height: number) {
  const { values, stages, stocked, bytes, stripRows } = layout;
  const { chain } = stages;
  const parts = layout.parts.filter((name) => chain.inputs.includes(name));
  const runsAhead = stocked.length > 0;
  const rows = Array.from({ length: height }, (_, h) => h);
  const infinity = p.constant(Infinity);
  const byDiagonal = chain.inputs.filter((name) => accessOf(p, name) === 'diagonal');
  const fixed = [...stages.row.inputs, ...chain.inputs].filter((name) =>
    isFixed(accessOf(p, name)),
  );
  const ofRow = (name: string, h: number) =>
    laneOperand(p, name, t.times(t.plus('row', h), p.lanes.bytes));
  const rowValues: t.Code[] = [];
  const byRow = rows.map((h) =>
    chain.inputs.some((name) => name in stages.row.outputs)
      ? p.rule(stages.row, rowValues, (name) =>
          accessOf(p, name) === 'row' ? ofRow(name, h) : t.get(`in_${name}`),
        )
      : {},
  );
  const fromStock = (name: string, h: number) =>
    layout.hasRowsInLanes
      ? p.splat(t.get('slot'), layout.stock(name) + h * p.lanes.bytes)
      : t.load('slot', layout.stock(name) + 16 * h);

  const bandEdge = (edge: string, h: number) =>
    t.loadInteger(t.plus(edge, t.times('row', 4)), 4 * h);

  /** `walls` holds +∞, -∞ and +∞, `stripRows` times each: a maximum with it shuts rows out. */
  const wall = (edge: string, start: number) => {
    const rowsAbove = t.minus(t.loadInteger(t.plus(edge, t.times('j', 4))), 'row');
    return [
      t.assign('wall', rowsAbove),
      t.assign('wall', t.most('wall', 0)),
      t.assign(
        `${edge}Wall`,
        t.minus(t.plus('walls', 16 * start), t.times(t.least('wall', height), 16)),
      ),
    ];
  };

  function column(isOnEdge: boolean): t.Code {
    const code: t.Code[] = [
      isOnEdge ? [wall('firstRows', stripRows), wall('endRows', 2 * stripRows)] : [],
      parts.map((name) => p.set(`part_${name}`, t.load('at', layout.part(name)))),
      values.map((v) => p.set(`above_${v}`, t.load('at', layout.boundary(v)))),
    ];
    const locals = new Map(parts.map((name) => [name, t.get(`part_${name}`)]));
    const results = rows.map((h) => {
      for (const name in byRow[h]) locals.set(name, byRow[h][name]);
      for (const name of stocked) locals.set(name, fromStock(name, h));
      for (const name of byDiagonal)
        locals.set(name, laneOperand(p, name, t.minus('lag', h * p.lanes.bytes)));
      for (const v of values) {
        locals.set(`diagonal_${v}`, t.get(h === 0 ? `corner_${v}` : `left${h - 1}_${v}`));
        locals.set(`up_${v}`, t.get(h === 0 ? `above_${v}` : `cell${h - 1}_${v}`));
        locals.set(`left_${v}`, t.get(`left${h}_${v}`));
      }
      const outputs = p.rule(chain, code, (name) => locals.get(name) ?? t.get(`in_${name}`));
      const walls = p.op('pmax', t.load('firstRowsWall', 16 * h), t.load('endRowsWall', 16 * h));
      for (const v of values) {
        code.push(p.set(`cell${h}_${v}`, isOnEdge ? p.op('pmax', walls, outputs[v]) : outputs[v]));
      }
      return values.map((v) => p.set(`left${h}_${v}`, t.get(`cell${h}_${v}`)));
    });
    return [
      code,
      results,
      values.map((v) => p.set(`corner_${v}`, t.get(`above_${v}`))),
      values.map((v) => t.store('at', t.get(`left${height - 1}_${v}`), layout.boundary(v))),
      t.advance('at', bytes),
      t.advance('lag', p.lanes.bytes),
      runsAhead ? t.advance('slot', layout.stockBytes) : [],
    ];
  }

  const previous = t.minus('at', bytes);
  const isByLane =
    Object.values(p.frame.operands).some(
      (operand) => typeof operand === 'object' && operand.starts,
    ) || fixed.length > 0;
  const begin = [
    isByLane ? takeJobs(p) : [],
    fixed.map((name) => p.set(`in_${name}`, laneOperand(p, name, 0))),
    t.assign('lag', t.times(t.minus('j', 'row'), p.lanes.bytes)),
    t.assign('at', t.plus('line', t.times('j', bytes))),
    rowValues,
    values.map((v) => p.set(`corner_${v}`, t.load(previous, layout.boundary(v)))),
    t.when(
      t.get('j'),
      rows.map((h) => values.map((v) => p.set(`left${h}_${v}`, infinity))),
      rows.map((h) => values.map((v) => p.set(`left${h}_${v}`, ofRow(`side_${v}`, h + 1)))),
    ),
    values.map((v) => t.store(previous, t.get(`left${height - 1}_${v}`), layout.boundary(v))),
  ];
  const stop = runsAhead ? 'stop' : 'end';
  const interior = [
    t.assign('j', t.least(stop, bandEdge('to', 0))),
    t.assign('until', t.plus('line', t.times('j', bytes))),
    t.repeat(column(false), t.below('at', 'until')),
  ];
  const isInterior = t.and(
    t.atMost(bandEdge('from', height - 1), 'j'),
    t.below('j', bandEdge('to', 0)),
  );
  const lowest = rows
    .map((h) => t.get(`left${h}_${values[0]}`))
    .reduce((a, b) => p.op('pmin', a, b));
  const bandEnd = bandEdge('to', height - 1);
  const goOnIfAlive = t.when(
    t.atMost('end', 'j'),
    t.when(
      layout.isAlive(p, lowest, previous),
      t.assign('end', t.least(bandEnd, t.plus('end', stripRows))),
    ),
  );
  const advance =
    height === 1 ? interior : t.when(isInterior, interior, [column(true), t.advance('j', 1)]);
  const stockAndAdvance = [
    t.assign('stop', t.least('end', t.plus('j', STOCK_COLUMNS))),
    t.assign('endRow', t.plus('row', height)),
    `(call $ahead ${['frame', 'job', 'row', 'endRow', 'j', 'stop'].map(t.get).join(' ')})`,
    t.assign('slot', 'stock'),
    t.repeat(advance, t.below('j', 'stop')),
  ];
  return p.func(
    `strip${height}`,
    ['job', 'row', 'j', 'end'],
    begin,
    t.repeat(
      [runsAhead ? stockAndAdvance : advance, layout.isLimited ? goOnIfAlive : []],
      t.below('j', 'end'),
    ),
    `(return ${t.get('end')})`,
  );
}
