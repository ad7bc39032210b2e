// LB_PAA a few segments at a time.
import { type Access, bySample, type Column, recordOnce } from '@tswarp/core';
import { paaTerms } from '@tswarp/lower-bounds';
import { type Blocks, raised, type WindowScreen } from './screen.js';
import { type Segment, type Segments, SEGMENTS_A_PASS } from './segments.js';
import { slide } from './slide.js';

/** Fills up a pass, and adds nothing. */
const OPEN: Segment = { start: 0, lower: -(2 ** 60), upper: 2 ** 60 };

const paaRule = recordOnce((isBound: boolean) => (x, v) => {
  const segments = Array.from({ length: SEGMENTS_A_PASS }, (_, s) => ({
    mean: x.mul(x.sub(v[`segment${s}`], v.mean), v.scale),
    lower: v[`lower${s}`],
    upper: v[`upper${s}`],
  }));
  const total = x.add(v.total, paaTerms(x, segments, v.samples));
  return { total, ...(isBound && { bound: raised(x, v, total) }) };
});

export class SegmentTotals {
  private readonly screen: WindowScreen;
  private readonly segments: Segments;
  private readonly means: Column;
  private readonly total: Column;

  constructor(screen: WindowScreen, segments: Segments) {
    this.screen = screen;
    this.segments = segments;
    this.total = screen.column();
    this.means = slide(screen.session, screen.windows.samples, 'mean', segments.width);
  }

  /** Returns blocks that hold the survivors; after the first pass, of this size. */
  async bound(blocks: Blocks, size: number): Promise<Blocks> {
    for (const [index, pass] of this.segments.boundPasses.entries()) {
      if (index > 0) blocks = await this.screen.survivors(blocks, size);
      this.add(blocks, pass, index > 0, true);
    }
    return blocks;
  }

  /** The squared Euclidean distance between segment means. */
  guess(blocks: Blocks): Column {
    this.segments.guessPasses.forEach((pass, index) => this.add(blocks, pass, index > 0, false));
    return this.total;
  }

  private add({ jobs, size }: Blocks, pass: Segment[], isAdding: boolean, isBound: boolean): void {
    const { session, windows, keep } = this.screen;
    const [a, b = OPEN, c = OPEN, d = OPEN] = pass;
    const [total, bound] = [bySample(this.total), bySample(windows.bound)];
    const at = ({ start }: Segment) => bySample(this.means, start);
    // Built up in a loop, this object would take longer than most passes do.
    // prettier-ignore
    const operands = {
      segment0: at(a), lower0: a.lower, upper0: a.upper,
      segment1: at(b), lower1: b.lower, upper1: b.upper,
      segment2: at(c), lower2: c.lower, upper2: c.upper,
      segment3: at(d), lower3: d.lower, upper3: d.upper,
      mean: bySample(windows.mean), scale: bySample(windows.scale), slack: bySample(windows.slack),
      samples: this.segments.samples, total: isAdding ? total : 0, bound, keep,
    };
    const into: Record<string, Access> = isBound ? { total, bound } : { total };
    session.map({ jobs, steps: size, rule: paaRule(isBound), operands, into: into });
  }
}
