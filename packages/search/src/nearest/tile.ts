// Some queries and some candidates in a backend's memory, and the kernels that run on their pairs.
import {
  type Band,
  byJob,
  bySample,
  type Column,
  type GridRecipe,
  type Operands,
  type Recipe,
  record,
  replay,
  type Rule,
  type Session,
  type Symbolic,
} from '@tswarp/core';
import { compare, PartSetUp, recipeBand } from '@tswarp/measures/engine';
import type { Gate } from '../cascade/gate.js';
import type { Envelopes } from './envelopes.js';
import { type Margins, SPARE } from './margins.js';
import type { PairList } from './pair-lists.js';
import { reverseBound } from './reverse-bound.js';
import { lengthOf, type Member } from './shortlist.js';

/** Series end to end on a backend. */
export interface Uploaded {
  members: readonly Member[];
  channels: Column[];
  starts: Uint32Array;
  lengths: Uint32Array;
}

/** LB_Keogh either way, the cost of the diagonal (a guess at which candidates are good), or the measure. */
export type Kernel = 'bound' | 'reverse' | 'guess' | 'distance';

interface Shape {
  band: Band;
  /** The envelopes of the queries from `first` on, each as long as a candidate. */
  edges: Record<string, Column>;
  first: number;
}

let scratch = new Float64Array();

/** Uploading copies, so one buffer serves every call. */
function scratchFor(length: number): Float64Array {
  if (scratch.length < length) scratch = new Float64Array(length);
  return scratch.subarray(0, length);
}

export function upload(session: Session, margins: Margins, members: readonly Member[]): Uploaded {
  const [starts, lengths] = [new Uint32Array(members.length), new Uint32Array(members.length)];
  let size = SPARE.before;
  members.forEach((member, k) => {
    starts[k] = size;
    size += lengths[k] = lengthOf(member);
  });
  const values = scratchFor(size + SPARE.after);
  const channels = members[0].channels.map((_, c) => {
    for (let k = 0; k < members.length; k++) values.set(members[k].channels[c], starts[k]);
    return margins.upload(session, values.fill(0, size), c);
  });
  return { members, channels, starts, lengths };
}

const tolled = new WeakMap<Rule, Rule>();

/** Lets a grid count on LB_Keogh for the columns that are still to come. */
function withToll({ point, bound }: PartSetUp['rules']): Rule {
  const join = () =>
    record((x, inputs) => ({
      ...replay<Symbolic>(point, x, (name) => inputs[name]),
      toll: replay<Symbolic>(bound, x, (name) => inputs[name]).total,
    }));
  return tolled.get(point) ?? tolled.set(point, join()).get(point)!;
}

function pick(values: ArrayLike<number>, indices: Uint32Array): Uint32Array {
  const picked = new Uint32Array(indices.length);
  for (let k = 0; k < indices.length; k++) picked[k] = values[indices[k]];
  return picked;
}

export interface Workplace {
  readonly session: Session;
  readonly recipe: Recipe;
  readonly margins: Margins;
  readonly envelopes: Envelopes;
  /** For the reversed bound. */
  readonly gate: Gate;
}

export class Tile {
  /** The queries. */
  readonly a: Uploaded;
  /** The candidates. */
  readonly b: Uploaded;
  private readonly workplace: Workplace;
  private readonly shapes = new Map<number, Shape>();

  /** Both sides are in order of length. */
  constructor(workplace: Workplace, queries: readonly Member[], b: Uploaded) {
    this.workplace = workplace;
    this.a = upload(workplace.session, workplace.margins, queries);
    this.b = b;
    workplace.margins.fit(b.lengths.at(-1)!);
  }

  /** A total for each pair. One above its query's limit may be any value above that. */
  async run(kernel: Kernel, pairs: PairList, limits: Float64Array): Promise<ArrayLike<number>> {
    const { a, b } = this;
    const { session } = this.workplace;
    const { queries, candidates } = pairs;
    if (a.lengths[0] === a.lengths.at(-1) && b.lengths[0] === b.lengths.at(-1))
      return session.read(this.launch(kernel, pairs, limits));
    const groups = new Map<number, number[]>();
    queries.forEach((query, k) => {
      const key = a.lengths[query] * 2 ** 26 + b.lengths[candidates[k]];
      if (!groups.get(key)?.push(k)) groups.set(key, [k]);
    });
    const totals = new Float64Array(queries.length);
    const runGroup = async (group: number[]) => {
      const places = Uint32Array.from(group);
      const some = { queries: pick(queries, places), candidates: pick(candidates, places) };
      const found = await session.read(this.launch(kernel, some, limits));
      group.forEach((k, job) => (totals[k] = found[job]));
    };
    await Promise.all([...groups.values()].map(runGroup));
    return totals;
  }

  private shape(rows: number, columns: number): Shape {
    const { a, shapes } = this;
    const { session, recipe, margins, envelopes } = this.workplace;
    const key = rows * 2 ** 26 + columns;
    if (shapes.has(key)) return shapes.get(key)!;
    const band = recipeBand(recipe, rows, columns);
    const first = a.lengths.indexOf(rows);
    const edges: Shape['edges'] = {};
    if (recipe.schedule === 'grid') {
      const queries = a.members.slice(first, a.lengths.lastIndexOf(rows) + 1);
      envelopes.of(queries, band).forEach(({ lower, upper }, c) => {
        edges[`lower${c}`] = margins.upload(session, lower, c);
        edges[`upper${c}`] = margins.upload(session, upper, c);
      });
    }
    return shapes.set(key, { band, edges, first }).get(key)!;
  }

  private launch(kernel: Kernel, { queries, candidates }: PairList, limits: Float64Array): Column {
    const { session, recipe } = this.workplace;
    const source = ({ channels, starts, lengths }: Uploaded, series: Uint32Array) => ({
      channels,
      length: lengths[series[0]],
      starts: session.jobs(pick(starts, series)),
    });
    const [a, b, count] = [source(this.a, queries), source(this.b, candidates), queries.length];
    const { band, edges, first } = this.shape(a.length, b.length);
    if (kernel === 'reverse')
      return reverseBound(session, recipe, { a, b, count, band }, { ...this.b, candidates });
    const values = scratchFor(count);
    for (let k = 0; k < count; k++) values[k] = limits[queries[k]];
    const limit = byJob(session.upload(values));
    const comparison = { a, b, count, band, limit };
    if (recipe.schedule !== 'grid') return compare(session, recipe, comparison)[0];

    const offsets = new Uint32Array(count);
    for (let k = 0; k < count; k++) offsets[k] = SPARE.before + (queries[k] - first) * b.length;
    const starts = session.jobs(offsets);
    // The diagonal's cost is the bound to an envelope of no width: the query itself.
    const edge = (name: string) =>
      kernel === 'guess' && a.length === b.length
        ? { ...bySample(a.channels[Number(name.slice(5))]), starts: a.starts }
        : { ...bySample(edges[name]), starts };
    const envelope: Operands = Object.fromEntries(Object.keys(edges).map((n) => [n, edge(n)]));
    const part = new PartSetUp(session, recipe, comparison, 0);
    const { jobs, rules } = part;
    const into = part.results();
    if (kernel === 'distance') {
      const [point, side] = [withToll(rules), part.side(recipe as GridRecipe)];
      const operands = { ...part.operands([point, rules.cell]), ...envelope };
      session.grid({ jobs, band, point, cell: rules.cell, operands, side, ends: 1, into, limit });
    } else {
      const [rule, combine] = [rules.bound, { total: 'sum' } as const];
      const operands = { ...part.operands([rule], true), ...envelope };
      session.fold({ jobs, steps: b.length, rule, operands, combine, into, limit });
    }
    return into.total.column;
  }
}
