// signal(5) of the WFDB Applications Guide.

/** Samples come in groups that fill a whole number of bytes. */
export interface Coding {
  /** The bytes that the first 1, 2, ... samples of a group need. The last is the group's size. */
  readonly needs: readonly number[];
  /** The lowest value of this many bits marks an invalid sample. */
  readonly bits: number;
  /** Sample `k` of the group at byte `at`, in two's complement, with any bits above it. */
  get(data: Uint8Array, at: number, k: number): number;
}

const word = (data: Uint8Array, at: number) => data[at] | (data[at + 1] << 8);
const long = (data: Uint8Array, at: number) => word(data, at) | (word(data, at + 2) << 16);

export const CODINGS: Readonly<Record<string, Coding | undefined>> = {
  8: { needs: [1], bits: 8, get: (data, at) => data[at] },
  16: { needs: [2], bits: 16, get: word },
  24: { needs: [3], bits: 24, get: (data, at) => word(data, at) | (data[at + 2] << 16) },
  32: { needs: [4], bits: 32, get: long },
  61: { needs: [2], bits: 16, get: (data, at) => (data[at] << 8) | data[at + 1] },
  80: { needs: [1], bits: 8, get: (data, at) => data[at] - 128 },
  160: { needs: [2], bits: 16, get: (data, at) => word(data, at) - 32768 },
  212: {
    needs: [2, 3],
    bits: 12,
    get: (data, at, k) => (k === 0 ? word(data, at) : data[at + 2] | ((data[at + 1] >> 4) << 8)),
  },
  310: {
    needs: [2, 4, 4],
    bits: 10,
    get: (data, at, k) =>
      k < 2 ? word(data, at + 2 * k) >> 1 : (data[at + 1] >> 3) | ((data[at + 3] >> 3) << 5),
  },
  311: { needs: [2, 3, 4], bits: 10, get: (data, at, k) => word(data, at + k) >> (2 * k) },
};

/** The whole samples in this many bytes. */
export function samplesIn({ needs }: Coding, size: number): number {
  const group = needs[needs.length - 1];
  const loose = needs.filter((need) => need <= size % group).length;
  return Math.max(0, Math.floor(size / group) * needs.length + loose);
}
