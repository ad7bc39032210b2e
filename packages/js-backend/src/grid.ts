import type { GridTask } from '@tswarp/core';
import { Cursor, readOperand } from './cursor.js';
import { view, write } from './memory.js';

/** Feeds one input of a rule from `values[column + shift]`. Border cells are at index 0. */
interface Feed {
  input: number;
  values: Float64Array;
  shift: number;
}

function feed(inputs: Float64Array, feeds: Feed[], column: number): void {
  for (let i = 0; i < feeds.length; i++) {
    inputs[feeds[i].input] = feeds[i].values[column + feeds[i].shift];
  }
}

export function grid({ jobs, band, point, cell, operands, side, ends, into, limit }: GridTask) {
  const { rows, columns, from, to } = band;
  const names = Object.keys(cell.outputs);
  const line = () => new Float64Array(columns + 1);
  const [above, current] = [names.map(line), names.map(line)];
  let border = (_v: number, _index: number) => 0;

  const sources = new Map<string, Omit<Feed, 'input'>>();
  names.forEach((name, v) => {
    sources.set(`diagonal_${name}`, { values: above[v], shift: 0 });
    sources.set(`up_${name}`, { values: above[v], shift: 1 });
    sources.set(`left_${name}`, { values: current[v], shift: 0 });
    sources.set(`top_${name}`, { values: current[v], shift: 1 });
  });
  const pointLines = Object.keys(point.outputs).map((name) => {
    if (!sources.has(name)) sources.set(name, { values: line(), shift: 1 });
    return sources.get(name)!.values;
  });
  const [pointFeeds, cellFeeds] = [point, cell].map((rule) =>
    rule.inputs.flatMap((name, input) =>
      name in operands ? [] : { input, ...sources.get(name)! },
    ),
  );
  const [pointCursor, cellCursor] = [new Cursor(point, operands), new Cursor(cell, operands)];

  /** Computes one row from the one before, and returns its least first value. */
  function sweep(row: number): number {
    for (let v = 0; v < names.length; v++) {
      const reach = row === 0 ? to[0] : to[row - 1];
      for (let j = from[row]; j <= to[row]; j++) above[v][j] = j > reach ? Infinity : current[v][j];
      current[v][from[row]] = from[row] === 0 ? border(v, row + 1) : Infinity;
    }

    let least = Infinity;
    for (let j = from[row]; j < to[row]; j++) {
      feed(cellCursor.inputs, cellFeeds, j);
      const outputs = cellCursor.at(j, row);
      for (let v = 0; v < outputs.length; v++) current[v][j + 1] = outputs[v];
      if (outputs[0] < least) least = outputs[0];
    }
    return least;
  }

  view(jobs).forEach((position, job) => {
    pointCursor.start(job, position);
    cellCursor.start(job, position);
    border = (v, index) => readOperand(side[names[v]], job, position, index);
    current.forEach((values, v) => (values[0] = border(v, 0)));
    for (let j = 0; j < columns; j++) {
      feed(pointCursor.inputs, pointFeeds, j);
      const outputs = pointCursor.at(j);
      for (let i = 0; i < outputs.length; i++) pointLines[i][j + 1] = outputs[i];
    }
    const most = readOperand(limit ?? Infinity, job, position);
    let row = 0;
    while (row < rows && sweep(row) <= most) row++;
    names.forEach((name, v) => {
      for (let end = 0; end < ends && name in into; end++) {
        write(
          into[name],
          job,
          position,
          end,
          row < rows ? Infinity : current[v][columns + 1 - ends + end],
        );
      }
    });
  });
}
