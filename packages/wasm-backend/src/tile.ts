import { CEILING, FLOOR, GAP, type TileTask } from '@tswarp/core';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/** The stream passes through a buffer of about this many samples, which stays in the cache. */
const STAGED = 2 ** 13;

function print(p: Printer): string {
  const isNarrow = p.lanes.bytes === 4;
  const [anchor, value, size, low, high] = ['anchor', 'value', 'size', 'low', 'high'].map(t.get);
  /** Applies `f` to the one or two float64 vectors that fill a vector of the heap's precision. */
  const joined = (f: (wide: string) => string, second: number) =>
    isNarrow ? p.shuffle((lane) => [0, second, 4, 4 + second][lane], f(low), f(high)) : f(low);
  const scaled = (difference: string) => {
    const wide = `(f64x2.mul ${difference} ${t.get('factor')})`;
    return isNarrow ? `(f32x4.demote_f64x2_zero ${wide})` : wide;
  };
  const load = (f: (samples: string) => string) =>
    ['low', 'high'].map((name, k) => p.set(name, f(t.load('from', 16 * k))));
  const eachVector = (body: t.Code) => [
    t.assign('from', 'first'),
    t.count('at', 'into', 'end', 16, [
      load((samples) => `(f64x2.sub ${samples} ${anchor})`),
      p.set('value', joined(scaled, 1)),
      p.set('size', p.op('abs', value)),
      body,
      t.advance('from', isNarrow ? 32 : 16),
    ]),
  ];

  // Packing with saturation leaves a lane zero only if its difference is.
  const differences = isNarrow ? `(i16x8.narrow_i32x4_s ${low} ${high})` : low;
  const tooSmall = `(v128.and ${p.op('lt', size, p.constant(FLOOR))} ${differences})`;
  const asTheyAre = eachVector([
    t.store('at', value),
    p.set('fits', `(v128.and ${t.get('fits')} ${p.op('le', size, p.constant(CEILING))})`),
    p.set('vanishes', `(v128.or ${t.get('vanishes')} ${tooSmall})`),
  ]);

  const zeroIfFinite = (samples: string) => `(f64x2.sub ${samples} ${samples})`;
  const isFinite = (samples: string) =>
    `(f64x2.eq ${zeroIfFinite(samples)} ${zeroIfFinite(anchor)})`;
  const limited = p.op('pmin', p.op('pmax', size, p.constant(FLOOR)), p.constant(CEILING));
  const differs = joined((samples) => `(f64x2.ne ${samples} ${anchor})`, 2);
  const clamped = `(v128.and (v128.or ${limited} (v128.xor ${value} ${size})) ${differs})`;
  const withinLimits = eachVector([
    load((samples) => samples),
    t.store('at', p.select(joined(isFinite, 2), clamped, p.constant(GAP))),
  ]);
  const isPlain = t.and(
    `(i32x4.all_true ${t.get('fits')})`,
    t.not(`(v128.any_true ${t.get('vanishes')})`),
  );
  return p.func(
    'run',
    ['into'],
    p.set('factor', `(v128.load64_splat ${t.get('factorAt')})`),
    t.count('tile', 0, 'tiles', 1, [
      t.assign('first', t.plus('samples', t.times('tile', 'stride'))),
      p.set('anchor', `(v128.load64_splat ${t.plus('first', 'anchorAt')})`),
      t.assign('end', t.plus('into', 'pitch')),
      p.set('fits', '(v128.const i32x4 -1 -1 -1 -1)'),
      p.set('vanishes', p.constant(0)),
      asTheyAre,
      t.when(t.not(isPlain), withinLimits),
      t.assign('into', 'end'),
    ]),
  );
}

export function bindTile(heap: Heap, task: TileTask): () => void {
  const { samples, tiles, stride, pitch, anchor, factor, into } = task;
  const { bytes } = heap.lanes;
  const most = Math.min(tiles, Math.ceil(Math.max(STAGED, 4 * pitch) / stride));
  const room = (most - 1) * stride + pitch;
  const address = heap.allocate(8 * (room + 1));
  const bindTiles = (count: number) =>
    bind(heap, {
      name: 'tile',
      rules: [],
      integers: {
        samples: address,
        factorAt: address + 8 * room,
        anchorAt: 8 * anchor,
        tiles: count,
        stride: 8 * stride,
        pitch: pitch * bytes,
      },
      print,
    });
  const [whole, last] = [bindTiles(most), bindTiles(tiles % most)];
  return () => {
    const staged = new Float64Array(heap.memory.buffer, address, room + 1);
    staged[room] = factor;
    for (let tile = 0; tile < tiles; tile += most) {
      const inside = samples.subarray(tile * stride, tile * stride + room);
      staged.fill(NaN, inside.length, room).set(inside);
      (tile + most <= tiles ? whole : last)(heap.address(into) + tile * pitch * bytes);
    }
  };
}
