/** Bytes that are written once, in order, and read back by position. */
export interface Scratch {
  readonly size: number;
  /** It may keep `bytes` itself: the caller does not change them afterwards. */
  append(bytes: Uint8Array): void;
  /** Fills `into` with the bytes from `start` on. */
  copy(start: number, into: Uint8Array): void;
}

/** The index of the last item that starts at or before `position`. */
export function locate(items: readonly { start: number }[], position: number): number {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (items[middle].start <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class MemoryScratch implements Scratch {
  size = 0;
  protected pieces: { start: number; bytes: Uint8Array }[] = [];

  append(bytes: Uint8Array): void {
    this.pieces.push({ start: this.size, bytes });
    this.size += bytes.length;
  }

  copy(start: number, into: Uint8Array): void {
    for (let i = locate(this.pieces, start), done = 0; done < into.length; i++) {
      const from = start + done - this.pieces[i].start;
      const part = this.pieces[i].bytes.subarray(from, from + into.length - done);
      into.set(part, done);
      done += part.length;
    }
  }
}
