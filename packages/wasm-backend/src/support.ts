import { assemble } from './assemble.js';

let isSupported: boolean | undefined;

/** False without WebAssembly or its SIMD, and on a page whose policy forbids it. */
export function supportsWasm(): boolean {
  try {
    isSupported ??= Boolean(new WebAssembly.Module(assemble('(func $run (local $vector v128))')));
  } catch {
    isSupported = false;
  }
  return isSupported;
}
