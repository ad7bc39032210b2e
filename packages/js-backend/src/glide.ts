import { glideInput, glideReach, type GlideTask } from '@tswarp/core';
import { Cursor } from './cursor.js';
import { view, write } from './memory.js';

export function glide({
  jobs,
  rows,
  columns,
  first,
  cell,
  outside,
  last,
  operands,
  into,
}: GlideTask) {
  const names = Object.keys(cell.outputs);
  const reach = glideReach(cell);
  // The newest row comes first. Each line starts with the cells left of the grid.
  const ring = Array.from({ length: reach.up + 1 }, () =>
    names.map(() => new Float64Array(reach.left + columns)),
  );
  const [opening, cursor, closing] = [first, cell, last].map((rule) => new Cursor(rule, operands));
  const openingOrder = names.map((name) => Object.keys(first.outputs).indexOf(name));
  const earlier = cell.inputs.flatMap((name, input) => {
    const back = glideInput(name);
    return back
      ? { input, up: back.up, shift: reach.left - back.left, v: names.indexOf(back.value) }
      : [];
  });
  const targets = Object.keys(last.outputs).map((name) => into[name]);

  view(jobs).forEach((position, job) => {
    for (const each of [opening, cursor, closing]) each.start(job, position);
    for (const lines of ring) lines.forEach((line, v) => line.fill(outside[names[v]]));
    for (let row = 0; row < rows; row++) {
      ring.unshift(ring.pop()!);
      for (let j = 0; j < columns; j++) {
        for (const { input, up, shift, v } of earlier)
          cursor.inputs[input] = ring[up][v][j + shift];
        const outputs = (row === 0 ? opening : cursor).at(j, row);
        for (let v = 0; v < names.length; v++)
          ring[0][v][reach.left + j] = outputs[row === 0 ? openingOrder[v] : v];
      }
    }
    for (let j = 0; j < columns; j++) {
      names.forEach((name, v) => (closing.inputs[closing.slot(name)] = ring[0][v][reach.left + j]));
      closing.at(j, rows - 1).forEach((value, i) => write(targets[i], job, position, j, value));
    }
  });
}
