// Small pieces of WebAssembly text. Addresses, steps and lengths in kernels are in bytes.

export const get = (name: string) => `(local.get $${name})`;
export const set = (name: string, value: string) => `(local.set $${name} ${value})`;

/** A number, the name of a local, or an expression. */
type Integer = number | string;

const integer = (value: Integer) =>
  typeof value === 'number' ? `(i32.const ${value})` : value[0] === '(' ? value : get(value);
const binary = (op: string) => (a: Integer, b: Integer) =>
  `(i32.${op} ${integer(a)} ${integer(b)})`;

export const plus = binary('add');
export const minus = binary('sub');
export const times = binary('mul');
export const and = binary('and');
export const below = binary('lt_s');
export const atMost = binary('le_s');
export const shiftRight = binary('shr_u');
export const choose = (condition: string, then: Integer, otherwise: Integer) =>
  `(select ${integer(then)} ${integer(otherwise)} ${condition})`;
export const least = (a: Integer, b: Integer) => choose(below(a, b), a, b);
export const most = (a: Integer, b: Integer) => choose(below(a, b), b, a);
export const not = (condition: string) => `(i32.eqz ${condition})`;

export const assign = (name: string, value: Integer) => set(name, integer(value));
export const advance = (name: string, by: Integer) => set(name, plus(name, by));
export const loadInteger = (address: Integer, offset = 0) =>
  `(i32.load offset=${offset} ${integer(address)})`;
export const load = (address: Integer, offset = 0) =>
  `(v128.load offset=${offset} ${integer(address)})`;
export const store = (address: Integer, value: string, offset = 0) =>
  `(v128.store offset=${offset} ${integer(address)} ${value})`;

export type Code = string | readonly Code[];

export const lines = (...code: Code[]): string => (code as string[]).flat(Infinity).join('\n');

export const when = (condition: string, then: Code, otherwise: Code = '') =>
  `(if ${condition} (then ${lines(then)})${otherwise ? ` (else ${lines(otherwise)})` : ''})`;

/** Runs the body at least once, and again while the condition holds. */
export const repeat = (body: Code, condition: string) =>
  `(loop ${lines(body)} (br_if 0 ${condition}))`;

export const loopWhile = (condition: string, body: Code) =>
  when(condition, repeat(body, condition));

/** For a range that is never empty. */
export const count = (name: string, from: Integer, to: Integer, by: Integer, body: Code) =>
  lines(assign(name, from), repeat([body, advance(name, by)], below(name, to)));
