// An engine without relaxed SIMD, such as an older Safari.
import { scheduleChecks } from '@tswarp/conformance';
import { wasm } from '@tswarp/wasm-backend';
import { describe, expect, test, vi } from 'vitest';
import { OPCODES } from '../dist/opcodes.js';
import { supportsRelaxedSimd } from '../dist/support.js';

const RELAXED = [...OPCODES].filter(([name]) => name.includes('relaxed'));
const { Module } = WebAssembly;
vi.spyOn(WebAssembly, 'Module').mockImplementation(function compile(bytes) {
  if (RELAXED.some(([, code]) => Buffer.from(bytes).includes(Buffer.from(code))))
    throw new WebAssembly.CompileError('invalid opcode');
  return new Module(bytes);
});

test('the lack is noticed', () => expect(supportsRelaxedSimd()).toBe(false));

describe.each(['float32', 'float64'])('%s', (precision) => {
  for (const [title, check] of scheduleChecks(wasm, precision, 20)) test(title, check);
});
