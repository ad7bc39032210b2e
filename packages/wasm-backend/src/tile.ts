import { CEILING, FLOOR, GAP, type TileTask } from '@tswarp/core';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

function print(p: Printer): string {
  const isNarrow = p.lanes.bytes === 4;
  const [anchor, value, size] = ['anchor', 'value', 'size'].map(t.get);
  /** Applies `f` to the one or two float64 vectors that fill a vector of the heap's precision. */
  const joined = (f: (samples: string) => string, second: number) => {
    const [low, high] = [0, 16].map((offset) => f(t.load('from', offset)));
    return isNarrow ? p.shuffle((lane) => [0, second, 4, 4 + second][lane], low, high) : low;
  };
  const difference = (samples: string) => {
    const wide = `(f64x2.mul (f64x2.sub ${samples} ${anchor}) ${t.get('factor')})`;
    return isNarrow ? `(f32x4.demote_f64x2_zero ${wide})` : wide;
  };
  const zeroIfFinite = (samples: string) => `(f64x2.sub ${samples} ${samples})`;
  const isFinite = (samples: string) =>
    `(f64x2.eq ${zeroIfFinite(samples)} ${zeroIfFinite(anchor)})`;
  const signed = (magnitude: string) => `(v128.or ${magnitude} (v128.xor ${value} ${size}))`;
  const floored = p.op('pmax', size, p.constant(FLOOR));
  const differs = joined((samples) => `(f64x2.ne ${samples} ${anchor})`, 2);
  const clamped = `(v128.and ${signed(p.op('pmin', floored, p.constant(CEILING)))} ${differs})`;
  return p.func(
    'run',
    [],
    p.set('factor', `(v128.load64_splat ${t.get('factorAt')})`),
    t.count('tile', 0, 'tiles', 1, [
      t.assign('from', t.plus('samples', t.times('tile', 'stride'))),
      p.set('anchor', `(v128.load64_splat ${t.plus('from', 'anchorAt')})`),
      t.assign('end', t.plus('into', 'pitch')),
      t.count('into', 'into', 'end', 16, [
        p.set('value', joined(difference, 1)),
        p.set('size', p.op('abs', value)),
        t.when(
          `(i32x4.all_true ${p.op('le', size, p.constant(CEILING))})`,
          t.store('into', `(v128.and ${signed(floored)} ${differs})`),
          t.store('into', `(v128.bitselect ${clamped} ${p.constant(GAP)} ${joined(isFinite, 2)})`),
        ),
        t.advance('from', isNarrow ? 32 : 16),
      ]),
    ]),
  );
}

export function bindTile(heap: Heap, task: TileTask): () => void {
  const { samples, tiles, stride, pitch, first, anchor, factor, into } = task;
  const length = (tiles - 1) * stride + pitch;
  const address = heap.allocate(8 * (length + 1));
  const staged = new Float64Array(heap.memory.buffer, address, length + 1);
  const inside = samples.subarray(0, length + first);
  staged.fill(NaN, 0, -first).fill(NaN, inside.length - first);
  staged.set(inside, -first);
  staged[length] = factor;
  return bind(heap, {
    name: 'tile',
    rules: [],
    integers: {
      samples: address,
      factorAt: address + 8 * length,
      anchorAt: 8 * (anchor - first),
      tiles,
      stride: 8 * stride,
      pitch: pitch * heap.lanes.bytes,
      into: heap.address(into),
    },
    operands: {},
    print,
  });
}
