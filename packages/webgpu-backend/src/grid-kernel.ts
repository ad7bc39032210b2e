// The WGSL around a grid's strips: its columns' points, the passes, then the results.
import type { GridTask } from '@tswarp/core';
import { BLOCK, LAG, type Layout, THREADS } from './grid-layout.js';
import { slot, STRIP_FUNCTIONS, stripPrinter } from './grid-strip.js';
import { lines, when } from './kernel.js';
import type { Bound } from './operands.js';
import { printRule } from './print.js';

/** Fills scratch memory with the blocks that a strip adds, or with this lane's share of them all. */
function printPoints({ point, operands }: GridTask, layout: Layout, bound: Bound): string {
  const { lanes, values, byColumn, planes, hasToll, isChained, isRolling } = layout;
  const each = (line: (name: string) => string) => lines(values, line);
  const input = (name: string) => (name in operands ? bound.read(name) : name);
  const keep = (outputs: Record<string, string>) => `
    ${each((v) => `left_${v} = ${outputs[`top_${v}`]};`)}
    ${each((v) => `edge_${v}[i] = select(INFINITY, left_${v}, column < topEnd);`)}
    ${lines(byColumn, (name) => `point_${name}[i] = ${outputs[name]};`)}
    ${when(hasToll, `owed[i] = select(0f, ${outputs.toll}, column == step);\ntolls += owed[i];`)}`;
  const laterLanes = `
    laneTolls[lane] = tolls;
    workgroupBarrier();
    for (var other = lane + 1; other < LANES; other++) { later += laneTolls[other]; }`;
  const sumTolls = `
    // Each toll gives way to the sum of those after it.
    var later = 0f;
    ${when(lanes > 1, laterLanes)}
    for (var next = end; next > start; next--) {
      let toll = ${slot(layout, 'owed', 'next - 1')};
      let owed = later + vec4f(toll.w + toll.z + toll.y, toll.w + toll.z, toll.w, 0);
      ${slot(layout, 'owed', 'next - 1')} = owed;
      later = owed.x + toll.x;
    }`;
  const added = `
    let start = select(0u, (arena[task.rowTo + max(passRow, 1) - 1] + BLOCK - 1) / BLOCK, passRow > 0);
    let end = (arena[task.rowTo + min(passRow + HEIGHT, task.rows) - 1] + BLOCK - 1) / BLOCK;`;
  const share = `
    let share = ${isChained ? 'task.blocks' : '(task.blocks + LANES - 1) / LANES'};
    let start = min(lane * share, task.blocks);
    let end = min(start + share, task.blocks);`;
  return `
    ${isRolling ? added : share}
    let topEnd = arena[task.rowTo];
    let row = 0u;
    ${each((v) => `var left_${v} = ${bound.read(`side_${v}`)};`)}
    ${when(hasToll, 'var tolls = 0f;')}
    for (var block = start; block < end; block++) {
      ${lines(planes, (plane) => `var ${plane}: vec4f;`)}
      for (var i = 0u; i < BLOCK; i++) {
        let column = BLOCK * block + i;
        let step = min(column, task.columns - 1);
        ${printRule(point, input, keep)}
      }
      ${lines(planes, (plane) => `${slot(layout, plane)} = ${plane};`)}
    }
    ${when(hasToll, sumTolls)}`;
}

export function printGrid(task: GridTask, layout: Layout, bound: Bound) {
  const { lanes, height, planes, abandons, hasToll, isRolling } = layout;
  const points = printPoints(task, layout, bound);
  const isWave = lanes > 1;
  const strip = stripPrinter(task.cell, layout, bound);
  // Tolls are summed in another order than a path's costs, so they may round the other way.
  const isHopeless = `firstRow + HEIGHT < task.rows && least${when(hasToll, ' * task.leeway')} > limit`;
  const alone = `
    ${when(isRolling, `{${points}\n}`)}
    let firstRow = passRow;
    ${strip.start}
    let stop = end;
    ${strip.sweep}
    ${when(abandons, `isAbandoned = ${isHopeless};`)}`;
  const wavefront = `
    let firstRow = min(passRow + lane * HEIGHT, task.rows - 1);
    let hasStrip = firstRow == passRow + lane * HEIGHT;
    ${strip.start}
    let passStart = arena[task.rowFrom + passRow] / BLOCK;
    if (hasStrip && (lane == LANES - 1 || firstRow + HEIGHT >= task.rows)) {
      sharedLength = end - passStart + lane * LAG;
    }
    let passLength = workgroupUniformLoad(&sharedLength);
    for (var front = LAG; front < passLength + LAG; front += LAG) {
      let stop = min(end, passStart + front - lane * LAG);
      if (hasStrip && front > lane * LAG && block < stop) {
        ${strip.sweep}
      }
      storageBarrier();
    }
    ${when(
      abandons,
      `if (${isHopeless}) { atomicStore(&hopeless, 1); }
      workgroupBarrier();
      if (lane == 0) { verdict = atomicLoad(&hopeless) == 1; }
      isAbandoned = workgroupUniformLoad(&verdict);`,
    )}`;
  /** A spare block remembers the verdict between the dispatches of a long grid. */
  const remembered = 'scratch[home + task.blocks * PITCH].x';
  const recall = `task.firstPassRow > 0 && ${remembered} == 1`;
  return {
    declarations: `
      const LANES = ${lanes}u;
      const HEIGHT = ${height}u;
      const BLOCK = ${BLOCK}u;
      const LAG = ${LAG}u;
      // The jobs of a workgroup lie side by side in scratch memory, so that their reads coalesce.
      const ABREAST = ${THREADS / lanes}u;
      const PITCH = ${planes.length} * ABREAST;
      ${when(
        isWave,
        `var<workgroup> sharedLength: u32;
        var<workgroup> laneTolls: array<f32, LANES>;
        var<workgroup> hopeless: atomic<u32>;
        var<workgroup> verdict: bool;`,
      )}
      ${STRIP_FUNCTIONS}`,
    body: `
      let lane = thread % LANES;
      let job = task.firstJob + group * ABREAST + thread / LANES;
      ${when(!isWave, 'if (job >= task.endJob) { return; }')}
      let home = group * (task.blocks + 1) * PITCH + thread / LANES;
      ${bound.startJob()}
      ${when(!isRolling, `if (task.firstPassRow == 0) {${points}\n${when(isWave, 'storageBarrier();')}\n}`)}
      ${when(abandons && isWave, `if (lane == 0) { verdict = ${recall}; }`)}
      var isAbandoned = ${!abandons ? 'false' : isWave ? 'workgroupUniformLoad(&verdict)' : recall};
      for (var passRow = task.firstPassRow; passRow < task.endPassRow && !isAbandoned; passRow += LANES * HEIGHT) {
        ${isWave ? wavefront : alone}
      }
      if (task.endPassRow < task.rows) {
        ${when(abandons, `if (lane == 0) { ${remembered} = f32(isAbandoned); }`)}
        return;
      }
      for (var step = lane; task.firstEnd + step < task.columns; step += LANES) {
        let column = task.firstEnd + step;
        ${lines(Object.keys(task.into), (v) => {
          const result = `${slot(layout, `edge_${v}`, 'column / BLOCK')}[column % BLOCK]`;
          return `store(${bound.target(v)}, select(${result}, INFINITY, isAbandoned));`;
        })}
      }`,
  };
}
