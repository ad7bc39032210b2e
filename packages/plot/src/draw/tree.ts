import { group, max } from 'd3-array';
import { markup } from '../markup.js';
import type { Range, TreePanel } from '../picture.js';
import {
  CHARACTER,
  clipped,
  colourOf,
  type Drawing,
  margins,
  scale,
  shorten,
  valueAxis,
} from './frame.js';

const HEIGHT = 320;
const LABEL = { longest: 150, spacing: 11 };

export function drawTree({ leaves, joints }: TreePanel, width: number, view: Range): Drawing {
  const { left, right } = margins(width);
  const x = scale(view.start - 0.5, view.end - 0.5, left, right);
  const [first, last] = [Math.ceil(view.start - 0.5), Math.floor(view.end - 0.5)];
  const highest = max(joints, ({ distance }) => distance) || 1;
  const y = scale(0, highest, HEIGHT, 8);
  const visible = joints.filter(
    (joint) => joint.right[0] >= first - 1 && joint.left[0] <= last + 1,
  );
  const branches = [...group(visible, ({ colour }) => colour)].map(([colour, own]) => {
    // Among many leaves, most joints fall on the same pixels.
    const snap = (pixel: number) => (visible.length > right - left ? Math.round(pixel) : pixel);
    const shapes = own.map(
      ({ left: [a, from], right: [b, to], distance }) =>
        markup`M${snap(x(a))} ${snap(y(from))}V${snap(y(distance))}H${snap(x(b))}V${snap(y(to))}`
          .text,
    );
    return markup`<path class="joints" d="${[...new Set(shapes)]}" fill="none" stroke="${colourOf(colour)}" stroke-width="1.4" stroke-linejoin="round"/>`;
  });
  const hasRoom = x(1) - x(0) >= LABEL.spacing;
  const labels = leaves
    .slice(first, hasRoom ? last + 1 : first)
    .map(
      (leaf, i) =>
        markup`<text transform="translate(${x(first + i) + 4} ${HEIGHT + 6}) rotate(-90)" text-anchor="end" opacity=".8">${shorten(leaf, LABEL.longest)}</text>`,
    );
  const longest = Math.min(LABEL.longest, CHARACTER * max(leaves, ({ length }) => length)!);
  const body = markup`${valueAxis(0, highest, y, left, right)}${clipped(left, 0, right - left, HEIGHT + 1, markup`${branches}`)}${labels}`;
  return { body, height: HEIGHT + 14 + longest, left, right };
}
