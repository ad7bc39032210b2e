import { FONT } from './draw/panel.js';
import { Markup, markup } from './markup.js';
import { pack } from './pack.js';
import type { Picture } from './picture.js';
import { checkPicture } from './pictures/check.js';
import { viewer } from './viewer.js';

const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ground: #f3f5f8; --ink: #1c2330; --line: #8883 }
@media (prefers-color-scheme: dark) { :root { --paper: #161a21; --ground: #0d1015; --ink: #e3e7ee } }
body { margin: 0 auto; max-width: 1280px; padding: 24px 16px; background: var(--ground); color: var(--ink); font: 14px/1.45 ${FONT} }
h1 { margin: 0; font-size: 22px; overflow-wrap: anywhere }
p { margin: 4px 0 16px; opacity: .7; overflow-wrap: anywhere }
section { margin: 12px 0; padding: 12px 16px; background: var(--paper); border: 1px solid var(--line); border-radius: 10px }
.rows { max-height: 380px; overflow: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
caption { text-align: left; font-weight: 600; padding-bottom: 6px }
th, td { padding: 5px 10px; text-align: left; border-bottom: 1px solid var(--line); max-width: 30ch; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
th { position: sticky; top: 0; background: var(--paper) }
tbody tr:hover, tbody tr:focus { background: var(--line); cursor: pointer }`;

/** One zoomable page. Its policy lets it run its own script and load nothing. */
export function toHtml(picture: Picture): string {
  checkPicture(picture);
  const policy = `default-src 'none'; script-src 'sha256-${viewer.hash}'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  return markup`<!doctype html>
    <html lang="en"><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${picture.title}</title><style>${new Markup(STYLE)}</style>
    <h1>${picture.title}</h1><p>${picture.subtitle}</p>
    <main><noscript>This picture needs JavaScript; an SVG picture does not.</noscript></main>
    <p>Scroll to zoom, drag to move, double-click to start over.</p>
    <script id="picture" type="text/plain">${new Markup(pack(picture))}</script>
    <script>${new Markup(viewer.text)}</script></html>`.text;
}
