export type Side = 'rows' | 'columns';

/** Takes apart the name of a rule's input that is one channel of a point. */
export function pointInput(
  name: string,
): { side: Side; shift: number; channel: number } | undefined {
  const match = /^(?:(previous|next)([AB])|([ab]))(\d+)$/.exec(name);
  if (!match) return undefined;
  const [, neighbour, capital, letter, channel] = match;
  const side = capital === 'A' || letter === 'a' ? 'rows' : 'columns';
  return { side, shift: neighbour ? (neighbour === 'next' ? 1 : -1) : 0, channel: Number(channel) };
}
