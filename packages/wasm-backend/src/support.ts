import { assemble } from './assemble.js';

/** Whether the engine compiles a function with this body. It is asked once. */
function compiles(body: string): () => boolean {
  let answer: boolean | undefined;
  return () => {
    try {
      answer ??= Boolean(new WebAssembly.Module(assemble(`(func $run (local $v v128) ${body})`)));
    } catch {
      answer = false;
    }
    return answer;
  };
}

/** False without WebAssembly or its SIMD, and on a page whose policy forbids it. */
export const supportsWasm = /* @__PURE__ */ compiles('');

/** Safari has it from 27.3 on. */
export const supportsRelaxedSimd = /* @__PURE__ */ compiles(
  '(local.set $v (i32x4.relaxed_laneselect (local.get $v) (local.get $v) (local.get $v)))',
);
