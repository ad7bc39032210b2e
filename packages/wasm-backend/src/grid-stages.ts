// Cuts a cell's rule by what its steps depend on, so that each runs no more often than it must.
import {
  type Access,
  type GridTask,
  record,
  replay,
  type Rule,
  type Step,
  type Symbolic,
} from '@tswarp/core';

const [NUMBERS, ROW, COLUMN, NEIGHBOURS] = [1, 2, 4, 8];
const POINTS = ROW | COLUMN;
/** The operations that repay a loop of their own, and each value that passes through memory. */
const WORTH_A_LOOP = 8;

/** A stage reads another's outputs by name. Each works out for itself what needs only numbers. */
export interface Stages {
  row: Rule;
  column: Rule;
  /**
   * A costly part that needs no neighbours. Among them it would wait, and its values would spill,
   * so it runs ahead: first what holds the row's point in registers, then what holds constants.
   */
  ahead: Rule[];
  /** Gives the cell's values. */
  chain: Rule;
}

const operandsOf = (step: Step) => ('operands' in step ? step.operands : []);

function loopsAhead({ steps }: Rule, needs: number[], isLone: boolean): number {
  const [early, late] = [POINTS, POINTS | NUMBERS].map((need) =>
    steps.filter((_, i) => needs[i] === need),
  );
  if (early.length < WORTH_A_LOOP) return 0;
  const between = new Set(late.flatMap(operandsOf).filter((i) => needs[i] === POINTS));
  return late.length >= WORTH_A_LOOP * Math.max(1, between.size) ? 2 : Number(isLone);
}

function split(cell: Rule, inputNeeds: number[], isLone: boolean): Stages {
  const needs: number[] = [];
  for (const step of cell.steps) {
    if (step.op === 'input') needs.push(inputNeeds[cell.inputs.indexOf(step.name)]);
    else if (step.op === 'constant') needs.push(NUMBERS);
    else needs.push(step.operands.reduce((all, i) => all | needs[i], 0));
  }
  const loops = loopsAhead(cell, needs, isLone);
  const stages = needs.map((need) => {
    if (need === NUMBERS) return undefined;
    if (need & NEIGHBOURS) return 'chain';
    if (!(need & ROW)) return 'column';
    if (!(need & COLUMN)) return 'row';
    return loops === 0 ? 'chain' : `ahead${need & NUMBERS ? loops - 1 : 0}`;
  });
  const readElsewhere = new Set([
    ...Object.values(cell.outputs),
    ...cell.steps.flatMap((step, i) => operandsOf(step).filter((k) => stages[k] !== stages[i])),
  ]);

  function ruleOf(stage: string): Rule {
    const steps = cell.steps.map((step, i) =>
      (stages[i] ?? stage) === stage ? step : { op: 'input' as const, name: `_${i}` },
    );
    const handedOn = [...readElsewhere].filter((i) => stages[i] === stage);
    const outputs =
      stage === 'chain' ? cell.outputs : Object.fromEntries(handedOn.map((i) => [`_${i}`, i]));
    return record((x, inputs) =>
      replay<Symbolic>({ ...cell, steps, outputs }, x, (name) => inputs[name]),
    );
  }
  return {
    row: ruleOf('row'),
    column: ruleOf('column'),
    ahead: Array.from({ length: loops }, (_, k) => ruleOf(`ahead${k}`)),
    chain: ruleOf('chain'),
  };
}

const known = new Map<string, Map<string, Stages>>();

export function stagesOf({ jobs, cell, point, operands }: GridTask): Stages {
  const needs = cell.inputs.map((name) => {
    if (name in point.outputs) return COLUMN;
    const by = name in operands ? (operands[name] as Access).by : 'diagonal';
    return by === 'row' ? ROW : by === 'diagonal' ? NEIGHBOURS : NUMBERS;
  });
  const splits = known.get(cell.key) ?? known.set(cell.key, new Map()).get(cell.key)!;
  const isLone = jobs.length === 1;
  const key = needs.join('') + isLone;
  return splits.get(key) ?? splits.set(key, split(cell, needs, isLone)).get(key)!;
}
