import { asciiOf, readHead, refusal } from '../bytes.js';
import { type Format, valuesColumn } from '../dataset.js';
import { NPY_MAGIC } from './npy.js';
import { packedChannel, sizeOf } from './packed.js';

/** Little-endian samples and nothing else. */
const raw = (name: string, type: 'f4' | 'f8'): Format => ({
  name,
  extensions: [`.${name}`],
  async read(bytes) {
    const head = asciiOf(await readHead(bytes, 256));
    if (NPY_MAGIC.test(head)) throw refusal(bytes, 'it is a NumPy file; name it .npy');
    if (/^[\d\s.,;eE+-]{16,}$/.test(head) && head.includes('\n')) {
      throw refusal(bytes, 'it holds text, not raw samples; name it .txt');
    }
    const length = bytes.size / sizeOf(type);
    if (!Number.isInteger(length)) {
      const cause = `its ${bytes.size} bytes are not a whole number of ${sizeOf(type)}-byte samples`;
      throw refusal(bytes, cause);
    }
    const packing = { type, isLittle: true, offset: 0, stride: 1, length };
    return { columns: [valuesColumn(packedChannel(bytes, packing))] };
  },
});

export const f32 = raw('f32', 'f4');
export const f64 = raw('f64', 'f8');
