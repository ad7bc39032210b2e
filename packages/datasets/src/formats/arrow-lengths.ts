// The library believes every length in Arrow's metadata, and a wrong one would take minutes and
// gigabytes. This walks the same FlatBuffers first, by Message.fbs, Schema.fbs and File.fbs.
import { asciiOf, viewOf } from '../bytes.js';

const [SCHEMA, DICTIONARY, RECORDS, UNION] = [1, 2, 3, 14];
const [CONTINUATION, BLOCK_SIZE] = [-1, 24];

/** Throws if the vectors hold more items than the file could, or a read leaves the file. */
export function checkLengths(content: Uint8Array): void {
  const view = viewOf(content);
  let room = content.length / 4;
  const int = (at: number) => view.getInt32(at, true);
  const follow = (at: number) => at + int(at);

  /** The place of a table's field, or 0 if it is absent. */
  function field(table: number, slot: number): number {
    const slots = table - int(table);
    const offset =
      4 + 2 * slot < view.getInt16(slots, true) ? view.getInt16(slots + 4 + 2 * slot, true) : 0;
    return offset && table + offset;
  }
  function items(table: number, slot: number, size = 4): number[] {
    const at = field(table, slot);
    const length = at && int(follow(at));
    room -= length;
    if (length < 0 || room < 0) throw new Error('a length in its header is impossible');
    return Array.from({ length }, (_, i) => follow(at) + 4 + size * i);
  }
  const child = (table: number, slot: number) => follow(field(table, slot));
  const byte = (table: number, slot: number) =>
    field(table, slot) && view.getUint8(field(table, slot));

  function column(table: number): void {
    if (byte(table, 2) === UNION) items(child(table, 3), 1);
    items(table, 6);
    for (const at of items(table, 5)) column(follow(at));
  }
  function schema(table: number): void {
    items(table, 2);
    for (const at of items(table, 1)) column(follow(at));
  }
  /** Returns where the next message starts. */
  function message(start: number): number {
    const at = start + (int(start) === CONTINUATION ? 8 : 4);
    const size = int(at - 4);
    if (size === 0) return content.length;
    const root = follow(at);
    const body = field(root, 3) && Number(view.getBigInt64(field(root, 3), true));
    if (size < 0 || body < 0 || !field(root, 2)) throw new Error('a message is impossible');
    const [kind, header] = [byte(root, 1), child(root, 2)];
    items(root, 4);
    if (kind === SCHEMA) schema(header);
    const batch = kind === DICTIONARY ? child(header, 1) : header;
    if (kind === DICTIONARY || kind === RECORDS) for (const slot of [1, 2, 4]) items(batch, slot);
    return at + size + body;
  }

  if (asciiOf(content.subarray(0, 6)) !== 'ARROW1') {
    for (let at = 0; at < content.length;) at = message(at);
    return;
  }
  if (asciiOf(content.subarray(-6)) !== 'ARROW1') throw new Error('it has no end mark');
  const footer = follow(content.length - 10 - int(content.length - 10));
  schema(child(footer, 1));
  items(footer, 4);
  for (const block of [2, 3].flatMap((slot) => items(footer, slot, BLOCK_SIZE)))
    message(int(block));
}
