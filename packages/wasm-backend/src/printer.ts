import { type Jobs, type Operand, type Primitives, replay, type Rule } from '@tswarp/core';
import type { Lanes } from './lanes.js';
import { supportsRelaxedSimd } from './support.js';
import { and, below, type Code, get, lines, load, loadInteger, set, when } from './text.js';

/** A kernel's arguments. In memory, each takes one 16-byte slot, in this order. */
export interface Frame {
  /** Two integers: the address `jobs`, and `jobCount`. */
  readonly jobs?: Jobs;
  readonly integers: Readonly<Record<string, number>>;
  readonly operands: Readonly<Record<string, Operand>>;
}

/** Prints vector code for one precision, and wraps it in functions that see the frame as locals. */
export class Printer {
  readonly lanes: Lanes;
  readonly frame: Frame;
  private readonly vectors = new Set<string>();
  private readonly constants: string[] = [];

  constructor(lanes: Lanes, frame: Frame) {
    this.lanes = lanes;
    this.frame = frame;
  }

  op(name: string, ...operands: string[]): string {
    return `(${this.lanes.type}.${name} ${operands.join(' ')})`;
  }

  /** A local that `func` sets. V8 would rebuild a literal at each use, in three instructions. */
  constant(value: number): string {
    const text = String(value).replace('Infinity', 'inf').replace('NaN', 'nan');
    const literal = `(v128.const ${this.lanes.type} ${`${text} `.repeat(this.lanes.each.length)})`;
    if (value === 0) return literal;
    if (!this.constants.includes(literal)) this.constants.push(literal);
    return get(`constant${this.constants.indexOf(literal)}`);
  }

  /** Each lane of `mask` is all ones or all zeros, so every engine gives the same result. */
  select(mask: string, then: string, otherwise: string): string {
    const { bits, each } = this.lanes;
    const op = supportsRelaxedSimd()
      ? `i${bits}x${each.length}.relaxed_laneselect`
      : 'v128.bitselect';
    return `(${op} ${then} ${otherwise} ${mask})`;
  }

  /** Sets a vector local. Locals set in any other way are integers. */
  set(name: string, value: string): string {
    this.vectors.add(name);
    return set(name, value);
  }

  splat(address: string, offset = 0): string {
    return `(v128.load${this.lanes.bits}_splat offset=${offset} ${address})`;
  }

  /** One value from each address. */
  gather(address: (lane: number) => string): string {
    const { bits, each } = this.lanes;
    return each
      .slice(1)
      .reduce(
        (rest, lane) => `(v128.load${bits}_lane ${lane} ${address(lane)} ${rest})`,
        `(v128.load${bits}_zero ${address(0)})`,
      );
  }

  storeLane(address: string, value: string, lane: number, offset = 0): string {
    return `(v128.store${this.lanes.bits}_lane offset=${offset} ${lane} ${address} ${value})`;
  }

  /** Stores the first `room` bytes of each vector, which are fewer than 16, if any. */
  storePart(room: string, stores: [address: string, value: string][]): Code {
    const { each, bytes } = this.lanes;
    const storeLanes = (lane: number) =>
      stores.map(([address, value]) => this.storeLane(address, value, lane, lane * bytes));
    return each.slice(0, -1).map((lane) => when(below(lane * bytes, room), storeLanes(lane)));
  }

  /** The lanes of `value` that lie within the first `room` bytes, and `rest` in the others. */
  within(room: string, value: string, rest: string): string {
    const starts = this.lanes.bytes === 4 ? '0 4 8 12' : '0 0 8 8';
    const mask = `(i32x4.lt_s (v128.const i32x4 ${starts}) (i32x4.splat ${room}))`;
    return this.select(mask, value, rest);
  }

  /** Lane `i` of the result is lane `source(i)` of `a` followed by `b`. */
  shuffle(source: (lane: number) => number, a: string, b = a): string {
    const { bytes } = this.lanes;
    const picks = Array.from(
      { length: 16 },
      (_, byte) => source(Math.floor(byte / bytes)) * bytes + (byte % bytes),
    );
    return `(i8x16.shuffle ${picks.join(' ')} ${a} ${b})`;
  }

  /** Appends the rule's steps to `code`, and returns its outputs. Each input is read once. */
  rule(rule: Rule, code: Code[], input: (name: string) => string): Record<string, string> {
    const define = (value: string) => {
      const name = `v${this.vectors.size}`;
      code.push(this.set(name, value));
      return get(name);
    };
    const op =
      (name: string) =>
      (...operands: string[]) =>
        define(this.op(name, ...operands));
    const { bits, each } = this.lanes;
    const [mantissa, bias] = bits === 32 ? [23, 127] : [52, 1023];
    const shift = (way: string, a: string) =>
      `(i${bits}x${each.length}.${way} ${a} (i32.const ${mantissa}))`;
    const primitives: Primitives<string> = {
      constant: (value) => this.constant(value),
      add: op('add'),
      sub: op('sub'),
      mul: op('mul'),
      div: op('div'),
      // `min` and `max` order NaN and signed zeros, and take three times as long.
      min: op('pmin'),
      max: op('pmax'),
      abs: op('abs'),
      sqrt: op('sqrt'),
      round: op('nearest'),
      // Adding 2^mantissa leaves a whole number in the low bits, next to the exponent's.
      powerOfTwo: (a) => {
        const biased = this.op(
          'pmax',
          this.op('pmin', a, this.constant(bias + 1)),
          this.constant(-bias),
        );
        return define(shift('shl', this.op('add', biased, this.constant(2 ** mantissa + bias))));
      },
      exponent: (a) => {
        const biased = `(v128.or ${shift('shr_u', a)} ${this.constant(2 ** mantissa)})`;
        return define(this.op('sub', biased, this.constant(2 ** mantissa + bias)));
      },
      ifLess: (a, b, then, otherwise) => define(this.select(this.op('lt', a, b), then, otherwise)),
    };
    return replay(rule, primitives, (name) => define(input(name)));
  }

  /**
   * A function of the frame's address and further integers. Integers of the frame are locals of
   * their own names; an operand `x` is the vector `in_x` if a number, else the address `base_x`, with its list of starts at `starts_x`.
   */
  func(name: string, parameters: string[], ...code: Code[]): string {
    const body = lines(code);
    const read = new Set(body.match(/(?<=local\.get \$)\w+/g));
    const { integers, operands } = this.frame;
    const slots = [
      'jobs',
      'jobCount',
      ...Object.keys(integers),
      ...Object.entries(operands).map(([x, is]) => (typeof is === 'number' ? 'in_' : 'base_') + x),
    ];
    const prologue = slots.map((slot, i) => {
      if (!read.has(slot)) return [];
      if (slot.startsWith('in_')) return this.set(slot, load('frame', 16 * i));
      const starts = slot.replace('base_', 'starts_');
      const hasStarts = starts !== slot && read.has(starts);
      return [slot, ...(hasStarts ? [starts] : [])].map((name, k) =>
        set(name, loadInteger('frame', 16 * i + 4 * k)),
      );
    });
    // A frame is aligned, so this is a zero. It hides from the engine that a constant is one.
    const zero = `(i32x4.splat ${and('frame', 15)})`;
    this.constants.forEach((literal, k) => {
      if (read.has(`constant${k}`))
        prologue.push(this.set(`constant${k}`, `(v128.or ${literal} ${zero})`));
    });
    const locals = new Set(lines(prologue, body).match(/(?<=local\.set \$)\w+/g));
    return lines(
      `(func $${name}`,
      ['frame', ...parameters].map((parameter) => `(param $${parameter} i32)`),
      body.includes('(return (') ? '(result i32)' : [],
      [...locals]
        .filter((local) => !parameters.includes(local))
        .map((local) => `(local $${local} ${this.vectors.has(local) ? 'v128' : 'i32'})`),
      prologue,
      body,
      ')',
    );
  }
}
