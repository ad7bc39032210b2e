/** `(module (func (local v128)))`, as bytes, so that asking does not start the assembler. */
const PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

let isSupported: boolean | undefined;

/** False without WebAssembly or its SIMD, and on a page whose policy forbids it. */
export function supportsWasm(): boolean {
  try {
    isSupported ??= Boolean(new WebAssembly.Module(Uint8Array.from(PROBE)));
  } catch {
    isSupported = false;
  }
  return isSupported;
}
