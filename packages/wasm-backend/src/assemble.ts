// Turns the text that `Printer` writes into a module. A general assembler would double the size
// of `import { dtw }`; the tests hold this one to watr's bytes.
import { OPCODES, signed, unsigned } from './opcodes.js';

const [I32, V128, NO_RESULT, END] = [0x7f, 0x7b, 0x40, 0x0b];

const sized = (bytes: number[]) => unsigned(bytes.length).concat(bytes);
const vector = (items: number[][]) => unsigned(items.length).concat(...items);
const name = (text: string) => sized(Array.from(text, (letter) => letter.charCodeAt(0)));
const section = (id: number, items: number[][]) => [id].concat(sized(vector(items)));

function vectorConstant([shape, ...lanes]: string[]): number[] {
  const values = lanes.map((lane) => Number(lane.replace('inf', 'Infinity')));
  const Lanes = shape === 'f32x4' ? Float32Array : shape === 'f64x2' ? Float64Array : Int32Array;
  return [...new Uint8Array(Lanes.from(values).buffer)];
}

/** The alignment of an access is its size, as a power of two. */
const alignment = (op: string) => (/64_/.test(op) ? 3 : /32/.test(op) ? 2 : 4);

/** Assembles one function, whose tokens start just after its name. */
function assembleFunction(tokens: string[], functions: string[]) {
  const locals = new Map<string, number>();
  const labels: string[] = [];
  const declared = { param: [] as number[][], result: [] as number[][], local: [] as number[][] };
  const code: number[] = [];
  let next = 0;

  function immediates(op: string, words: string[]): number[] {
    if (op.startsWith('local.')) return unsigned(locals.get(words[0])!);
    if (op === 'i32.const') return signed(Number(words[0]));
    if (op === 'v128.const') return vectorConstant(words);
    if (op === 'call') return unsigned(functions.indexOf(words[0]));
    if (op === 'br_if' && words[0] !== '0')
      return [labels.length - 1 - labels.lastIndexOf(words[0])];
    if (op === 'memory.fill') return [0];
    if (!/load|store/.test(op)) return words.map(Number);
    const offset = words[0]?.startsWith('offset=') ? Number(words.shift()!.slice(7)) : 0;
    return [alignment(op), ...unsigned(offset), ...words.map(Number)];
  }

  /** Assembles the folded instruction whose opening bracket comes next. */
  function instruction(): void {
    const op = tokens[next + 1];
    const words: string[] = [];
    for (next += 2; tokens[next] !== '(' && tokens[next] !== ')'; next++) words.push(tokens[next]);
    const inner = () => {
      while (tokens[next] === '(') instruction();
    };
    if (op === 'param' || op === 'result' || op === 'local') {
      if (op !== 'result') locals.set(words[0], locals.size);
      declared[op].push([words.at(-1) === 'v128' ? V128 : I32]);
    } else if (op === 'block' || op === 'loop' || op === 'if') {
      if (op === 'if') instruction();
      code.push(...OPCODES.get(op)!, NO_RESULT);
      labels.push(words[0]);
      inner();
      labels.pop();
      code.push(END);
    } else if (op === 'then' || op === 'else') {
      if (op === 'else') code.push(...OPCODES.get(op)!);
      inner();
    } else {
      inner();
      code.push(...OPCODES.get(op)!, ...immediates(op, words));
    }
    next++;
  }

  while (tokens[next] === '(') instruction();
  return {
    type: [0x60].concat(vector(declared.param), vector(declared.result)),
    body: sized(vector(declared.local.map((type) => [1, ...type])).concat(code, END)),
  };
}

/** A module of these functions, which imports `heap.memory` and exports `$run`. */
export function assemble(text: string): Uint8Array<ArrayBuffer> {
  const sources = text
    .split('(func')
    .slice(1)
    .map((source) => source.match(/[()]|[^\s()]+/g)!);
  const names = sources.map((tokens) => tokens.shift()!);
  const functions = sources.map((tokens) => assembleFunction(tokens, names));
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return new Uint8Array(
    header.concat(
      section(
        1,
        functions.map(({ type }) => type),
      ),
      section(2, [[...name('heap'), ...name('memory'), 2, 0, 1]]),
      section(
        3,
        functions.map((_, index) => [index]),
      ),
      section(7, [[...name('run'), 0, names.indexOf('$run')]]),
      section(
        10,
        functions.map(({ body }) => body),
      ),
    ),
  );
}
