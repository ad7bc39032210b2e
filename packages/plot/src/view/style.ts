const RULES = `
.tswarp-head { display: flex; gap: 4px; align-items: center; min-height: 28px; margin-bottom: 4px }
.tswarp-head h2 { margin: 0; font-size: 14px; font-weight: 600; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.tswarp-head output { flex: 1 1 0; min-width: 0; padding: 0 8px; text-align: right; font-size: 12px; opacity: .7; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-variant-numeric: tabular-nums }
.tswarp-head button { flex: none; min-width: 28px; height: 26px; padding: 0 7px; border: 1px solid #8885; border-radius: 6px; background: none; color: inherit; font: inherit; font-size: 12px; cursor: pointer }
.tswarp-head button:hover { background: #8882 }
.tswarp-canvas { display: block; width: 100%; cursor: grab; touch-action: pan-y; user-select: none; -webkit-user-select: none; outline: none }
.tswarp-canvas:focus-visible { outline: 2px solid #3b82f6; border-radius: 4px }
.tswarp-canvas.select { cursor: crosshair }
.tswarp-canvas.point { cursor: pointer }`;

let isAdopted = false;

/** A constructed sheet works under a policy that forbids inline styles. */
export function adoptStyle(): void {
  if (isAdopted) return;
  isAdopted = true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(RULES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
