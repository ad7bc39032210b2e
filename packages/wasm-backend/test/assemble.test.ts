import { expect, test } from 'vitest';
import compile from 'watr/compile';
import { assemble } from '../dist/assemble.js';
import { OPCODES } from '../dist/opcodes.js';

const IMMEDIATES = [
  [/^local/, ['$far']],
  [/^i32.const/, ['0', '63', '64', '-64', '-65', '1431655765']],
  [/^v128.const/, ['f32x4 0.1 -inf inf 1e+30', 'f64x2 -1e-300 3', 'i32x4 0 0 8 8']],
  [/_lane$/, ['1']],
  [/load|store/, ['', 'offset=300']],
  [/shuffle/, [Array.from({ length: 16 }, (_, k) => 2 * k).join(' ')]],
  [/^call/, ['$run']],
  [/^br_if/, ['0', '$outer']],
];
const STRUCTURES = ['-', 'block', 'loop', 'if', 'else'];

test('every instruction assembles to the bytes that watr gives', () => {
  const locals = Array.from({ length: 200 }, (_, k) => `(local $v${k} v128)`).join('');
  for (const op of [...OPCODES.keys()].filter((name) => !STRUCTURES.includes(name))) {
    for (const words of IMMEDIATES.find(([pattern]) => pattern.test(op))?.[1] ?? ['']) {
      const text = `(func $run (param $frame i32) ${locals} (local $far i32)
        (block $outer (loop (if (local.get $frame) (then (${op} ${words} (local.get $v7))) (else (return))))))`;
      const code = (bytes) => Buffer.from(bytes).toString('hex').split('02400340').at(-1);
      const expected = code(compile(`(module (import "heap" "memory" (memory 1)) ${text})`));
      expect(code(assemble(text)), `${op} ${words}`).toBe(expected);
    }
  }
});
