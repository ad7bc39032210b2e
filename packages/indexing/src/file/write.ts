import { pacer, type Watching } from '@tswarp/search/nearest-engine';
import type { IndexSettings } from '../admit.js';
import { allSeries, nodesOf, type Tree } from '../tree.js';
import {
  bytesOf,
  checksum,
  DIRECTORY_POSITION,
  HEADER,
  type Header,
  leafBytes,
  NORMALIZATIONS,
  partBytes,
  SIGNATURE,
  VERSION,
} from './format.js';

/** Takes the next bytes of the file, and may keep them. */
export type Put = (position: number, bytes: Uint8Array) => void | Promise<void>;

export async function writeIndex(
  trees: readonly Tree[],
  { segments, normalize }: IndexSettings,
  series: number,
  put: Put,
  options: Watching,
): Promise<number> {
  const pause = pacer(options);
  const directory = trees.flatMap(({ layout, root }) => [
    layout.length,
    ...[...nodesOf(root)].flatMap(({ box, leaf, children }) => [
      children?.length ?? 0,
      leaf?.count ?? 0,
      ...box,
    ]),
  ]);
  const leaves = trees.flatMap(({ layout, root }) =>
    [...nodesOf(root)].flatMap(({ leaf }) => (leaf ? { leaf, layout } : [])),
  );
  const header: Header = {
    fileBytes: leaves.reduce(
      (sum, { leaf, layout }) => sum + leafBytes(leaf.count, layout),
      DIRECTORY_POSITION + partBytes(directory.length),
    ),
    series,
    segments,
    normalize: NORMALIZATIONS.indexOf(normalize),
    trees: trees.length,
    directoryValues: directory.length,
  };

  let position = 0;
  async function append(bytes: Uint8Array): Promise<void> {
    await put(position, bytes);
    position += bytes.length;
    await pause(position / header.fileBytes);
  }
  function appendParts(parts: readonly ArrayLike<number>[]): Promise<void> {
    const all = new Float64Array(parts.reduce((sum, { length }) => sum + length + 1, 0));
    let at = 0;
    for (const part of parts) {
      all.set(part, at);
      all[at + part.length] = checksum(all.subarray(at, at + part.length), position + 8 * at);
      at += part.length + 1;
    }
    return append(bytesOf(all));
  }
  await append(Uint8Array.of(...SIGNATURE, ...bytesOf(Float64Array.of(VERSION))));
  await appendParts([HEADER.map((name) => header[name]), directory]);
  for (const { leaf } of leaves) {
    const { ids, points } = leaf.page();
    const page = new Float64Array(ids.length + points.length);
    page.set(ids);
    page.set(points, ids.length);
    await appendParts([page, ...allSeries(leaf)]);
  }
  options.onProgress?.(1);
  return position;
}
