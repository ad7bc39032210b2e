import { CEILING, FLOOR, GAP, type TileTask } from '@tswarp/core';
import type { Context } from './context.js';
import { evenParts } from './sizes.js';

const THREADS = 256;

// WGSL has no float64 and may reorder float32 sums, so this subtracts in whole numbers.
// A 64-bit number is a `vec2u`, low word first.
const declarations = `
  const GAP = ${GAP.toExponential()}f;
  const SIGN = 0x80000000u;
  fn exponent(bits: vec2u) -> u32 { return extractBits(bits.y, 20, 11); }
  fn isBelow(a: vec2u, b: vec2u) -> bool { return a.y < b.y || (a.y == b.y && a.x < b.x); }
  fn magnitude(bits: vec2u) -> vec2u { return vec2u(bits.x, bits.y & ~SIGN); }

  // The 53 bits, with ten spare ones below them and one for a carry above.
  fn significand(bits: vec2u) -> vec2u {
    let high = extractBits(bits.y, 0, 20) | select(0u, 1u << 20, exponent(bits) > 0);
    return vec2u(bits.x << 10, (high << 10) | (bits.x >> 22));
  }

  fn shiftRight(value: vec2u, count: u32) -> vec2u {
    if (count == 0) { return value; }
    if (count < 32) { return vec2u((value.x >> count) | (value.y << (32 - count)), value.y >> count); }
    return vec2u(select(0u, value.y >> (count - 32), count < 64), 0);
  }

  fn scaledDifference(sample: vec2u, anchor: vec2u) -> f32 {
    if (max(exponent(sample), exponent(anchor)) == 0x7ff) { return GAP; }
    let anchorLeads = isBelow(magnitude(sample), magnitude(anchor));
    let large = select(sample, anchor, anchorLeads);
    let small = select(anchor, sample, anchorLeads);
    let a = significand(large);
    let b = shiftRight(significand(small), max(exponent(large), 1) - max(exponent(small), 1));
    var size = a - b - vec2u(0, u32(a.x < b.x));
    if (((sample.y ^ anchor.y) & SIGN) != 0) { size = a + b + vec2u(0, u32(a.x + b.x < a.x)); }
    if (all(size == vec2u())) { return 0; }

    var power = i32(max(exponent(large), 1)) - 1022 + bitcast<i32>(task.power);
    if (size.y == 0) {
      size = size.yx;
      power -= 32;
    }
    let zeros = countLeadingZeros(size.y);
    let leading = shiftRight(size, 32 - zeros).x;
    let rounded = ((leading >> 7) + 1) >> 1;
    // The leading one of "rounded" raises the float's exponent by one.
    let bits = (u32(clamp(power - i32(zeros), -100, 100) + 126) << 23) + rounded;
    let value = clamp(bitcast<f32>(bits), ${FLOOR}f, ${CEILING}f);
    return select(value, -value, ((large.y & SIGN) != 0) != anchorLeads);
  }`;

const body = `
  let index = group * THREADS + thread;
  if (index >= task.values) { return; }
  let start = index / task.pitch * task.stride;
  let sample = start +  index % task.pitch;
  var value = GAP;
  if (sample < task.samples) { value = scaledDifference(scratch[sample], scratch[start + task.anchor]); }
  store(task.into + index, value);`;

export function tile({ queue, streams, scratchBytes }: Context, task: TileTask): void {
  const { samples, tiles, stride, pitch, anchor, factor, into } = task;
  const reach = Math.max(pitch, anchor + 1);
  for (const [start, end] of evenParts(tiles, (scratchBytes / 8 - reach) / stride)) {
    const part = samples.subarray(start * stride, (end - 1) * stride + reach);
    streams.copyToScratch(part, queue);
    const values = (end - start) * pitch;
    queue.launch({
      variant: 'tile',
      integers: {
        samples: part.length,
        values,
        stride,
        pitch,
        anchor,
        power: Math.round(Math.log2(factor)),
        into: into.offset + start * pitch,
      },
      scratch: { type: 'vec2u', bytes: part.byteLength },
      groups: Math.ceil(values / THREADS),
      threads: THREADS,
      effort: 200,
      print: () => ({ declarations, body }),
    });
  }
}
