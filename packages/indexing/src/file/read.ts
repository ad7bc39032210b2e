import { InputError } from '@tswarp/core';
import { Layout, type Leaf, type Node, type Page } from '../tree.js';
import {
  bytesOf,
  checksum,
  DEEPEST,
  DIRECTORY_POSITION,
  HEADER,
  type Header,
  leafBytes,
  MOST_SEGMENTS,
  NORMALIZATIONS,
  pageValues,
  partBytes,
  PREAMBLE_BYTES,
  SIGNATURE,
  VERSION,
} from './format.js';

/** A saved index, wherever it lies. */
export interface IndexBytes {
  /** For messages. */
  readonly name: string;
  readonly size: number;
  /** Fills `into` with the bytes from `position` on, which lie within the size. */
  read(position: number, into: Uint8Array): void;
  close?(): void;
  /** The host's own CRC-32, which is faster than one in JavaScript. */
  readonly crc32?: (bytes: Uint8Array) => number;
}

const refusal = ({ name }: IndexBytes, cause: string) => new InputError(`${name}: ${cause}`);
const damage = (bytes: IndexBytes, cause: string) =>
  refusal(bytes, `the index is damaged (${cause}); build it again`);
const truncation = (bytes: IndexBytes, size: string) =>
  refusal(bytes, `the index is truncated (it has ${size}); build it again`);

/** The values of a part, without its checksum. */
function checked(
  bytes: IndexBytes,
  part: Float64Array,
  position: number,
  what: string,
): Float64Array {
  const values = part.subarray(0, -1);
  if (part[values.length] === checksum(values, position, bytes.crc32)) return values;
  throw damage(bytes, `${what} at byte ${position} fails its checksum`);
}

function readPart(bytes: IndexBytes, position: number, length: number, what: string) {
  const part = new Float64Array(length + 1);
  bytes.read(position, bytesOf(part));
  return checked(bytes, part, position, what);
}

/** All share one array, and neighbours one call: each of those costs more than the bytes do. */
function readSeries(bytes: IndexBytes, positions: number[], length: number): Float64Array[] {
  const size = partBytes(length);
  const all = new ArrayBuffer(positions.length * size);
  for (let first = 0, end = 1; first < positions.length; first = end++) {
    while (positions[end] === positions[end - 1] + size) end++;
    bytes.read(positions[first], new Uint8Array(all, first * size, (end - first) * size));
  }
  return positions.map((position, k) =>
    checked(bytes, new Float64Array(all, k * size, length + 1), position, 'a series'),
  );
}

function readHeader(bytes: IndexBytes): Header {
  const preamble = new Float64Array(PREAMBLE_BYTES / 8);
  const start = bytesOf(preamble).subarray(0, bytes.size);
  bytes.read(0, start);
  if (start.subarray(0, SIGNATURE.length).some((byte, k) => byte !== SIGNATURE[k]))
    throw refusal(bytes, 'it is not a tswarp index, or its first bytes are damaged');
  if (bytes.size < DIRECTORY_POSITION) throw truncation(bytes, `only ${bytes.size} bytes`);
  const [, version] = preamble;
  if (!Number.isSafeInteger(version) || version < 1) throw damage(bytes, 'it has no version');
  if (version > VERSION)
    throw refusal(bytes, `the index has format ${version}; this tswarp reads up to ${VERSION}`);
  const values = readPart(bytes, PREAMBLE_BYTES, HEADER.length, 'the header');
  const header = Object.fromEntries(HEADER.map((name, k) => [name, values[k]])) as Header;
  if (bytes.size < header.fileBytes)
    throw truncation(bytes, `${bytes.size} of its ${header.fileBytes} bytes`);
  if (bytes.size > header.fileBytes) throw damage(bytes, 'there are bytes after its end');
  return header;
}

function savedLeaf(bytes: IndexBytes, position: number, count: number, layout: Layout): Leaf {
  const values = pageValues(count, layout);
  const { length } = layout;
  const positionOf = (slot: number) => position + partBytes(values) + slot * partBytes(length);
  let page: Page | undefined;
  return {
    count,
    page() {
      if (page) return page;
      const part = readPart(bytes, position, values, 'a leaf');
      return (page = { ids: part.subarray(0, count), points: part.subarray(count) });
    },
    series: (slots) => readSeries(bytes, slots.map(positionOf), length),
  };
}

export function readIndex(bytes: IndexBytes) {
  const header = readHeader(bytes);
  const inconsistency = () => damage(bytes, 'its directory does not match its contents');
  function within(value: number, least: number, most: number): number {
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw inconsistency();
  }
  const room = bytes.size / 8;
  const settings = {
    segments: within(header.segments, 1, MOST_SEGMENTS),
    normalize: NORMALIZATIONS[within(header.normalize, 0, NORMALIZATIONS.length - 1)],
  };
  const values = within(header.directoryValues, 0, room - DIRECTORY_POSITION / 8 - 1);
  const directory = readPart(bytes, DIRECTORY_POSITION, values, 'the directory');
  let [at, position, size] = [0, DIRECTORY_POSITION + partBytes(values), 0];

  function readNode(layout: Layout, depth: number): Node {
    const length = within(directory[at++], 0, depth < DEEPEST ? values : 0);
    const count = within(directory[at++], Number(length === 0), length === 0 ? room : 0);
    const box = directory.subarray(at, (at += 2 * layout.size));
    if (length > 0)
      return { box, children: Array.from({ length }, () => readNode(layout, depth + 1)) };
    const leaf = savedLeaf(bytes, position, count, layout);
    position += leafBytes(count, layout);
    size += count;
    return { box, leaf };
  }
  const trees = Array.from({ length: within(header.trees, 0, values) }, () => {
    const layout = new Layout(within(directory[at++], 1, room), settings.segments);
    return { layout, root: readNode(layout, 0) };
  });
  if (at !== values || position !== bytes.size || size !== header.series) throw inconsistency();
  return { settings, trees, size };
}
