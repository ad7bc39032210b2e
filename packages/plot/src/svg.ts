import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import { shorten } from './draw/frame.js';
import { drawPanel, firstView, FONT } from './draw/panel.js';
import { markup } from './markup.js';
import type { Picture } from './picture.js';
import { checkPicture } from './pictures/check.js';

const PADDING = 20;

/** A still picture on its own paper, which turns dark where the reader prefers that. */
export function toSvg(picture: Picture, options: { width?: number } = {}): string {
  checkPicture(picture);
  refuseUnknownOptions(options, ['width'], 'toSvg');
  const { width = 920 } = options;
  checkOption(
    Number.isFinite(width) && width >= 320 && width <= 10_000,
    'width',
    'from 320 to 10000 pixels',
    width,
  );
  const { title, subtitle, panels } = picture;
  const inner = width - 2 * PADDING;
  let top = 62;
  const parts = panels.map((panel, i) => {
    const marked =
      panel.kind === 'lines' && panel.isOverview ? firstView(panels[i + 1]) : undefined;
    const { body, height } = drawPanel(panel, inner, firstView(panel), marked);
    const part = markup`<g transform="translate(${PADDING} ${top + 26})"><text y="-8" font-size="12" font-weight="600">${shorten(panel.title, inner / 1.1)}</text>${body}</g>`;
    top += height + 36;
    return part;
  });
  const height = top + 6;
  const { text } =
    markup`<svg xmlns="http://www.w3.org/2000/svg" class="tswarp" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" color="#1c2330" fill="currentColor" font-family="${FONT}">
    <title>${title}</title>
    <style>@media (prefers-color-scheme: dark) { .tswarp { color: #e3e7ee } .tswarp .paper { fill: #161a21 } }</style>
    <rect class="paper" width="${width}" height="${height}" rx="10" fill="#fff"/>
    <text x="${PADDING}" y="33" font-size="17" font-weight="600">${shorten(title, inner / 1.55)}</text>
    <text x="${PADDING}" y="52" font-size="12" opacity=".7">${shorten(subtitle, inner)}</text>
    ${parts}</svg>`;
  return `${text}\n`;
}
