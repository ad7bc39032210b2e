// Raw and NumPy files hold their samples as a typed array does, so any thread can read them by
// itself, once it is told where they lie.
import { asciiOf, type Bytes, extensionOf, readHead } from '../bytes.js';
import type { Dataset } from '../dataset.js';
import { NPY_MAGIC, readNpyHeader } from '../formats/npy.js';
import { sizeOf } from '../formats/packed.js';

export interface PlainFile extends Bytes {
  /** Absent for a pipe. It throws once the file is closed. */
  handle?(): { descriptor: number; inode: number };
}

const RAW = { '.f32': 'f4', '.f64': 'f8' } as const;

async function layoutOf(bytes: Bytes) {
  const type = RAW[extensionOf(bytes.name) as keyof typeof RAW];
  if (type) return { type, isLittle: true, isFortran: false, offset: 0 };
  return NPY_MAGIC.test(asciiOf(await readHead(bytes, 6))) ? readNpyHeader(bytes) : undefined;
}

/** Gives each channel's `read` the `locate` that `@tswarp/search` looks for. */
export async function offerInPlace(file: PlainFile, { channels }: Dataset): Promise<void> {
  const layout = file.handle && (await layoutOf(file));
  if (!layout?.isLittle) return;
  const { type, isFortran, offset } = layout;
  // oxlint-disable-next-line typescript/unbound-method
  channels.forEach(({ read, length }, column) => {
    const [first, stride] = isFortran ? [column * length, 1] : [column, channels.length];
    const locate = (start: number, end: number) => ({
      ...file.handle!(),
      name: file.name,
      type,
      position: offset + (first + start * stride) * sizeOf(type),
      stride,
      count: end - start,
    });
    Object.assign(read, { locate });
  });
}
