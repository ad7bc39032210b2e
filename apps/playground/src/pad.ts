// A pad on which a query is drawn by hand.
import { byId } from './page.js';

const [COLUMNS, HEIGHT] = [256, 100];

const pad = byId<SVGSVGElement>('pad');
const lengthField = byId<HTMLInputElement>('drawn-length');
/** From 0 at the bottom to 1 at the top; NaN where nothing is drawn. */
const heights = new Float64Array(COLUMNS).fill(NaN);

export function resample(values: Float64Array, length: number): Float64Array {
  return Float64Array.from({ length }, (_, i) => {
    const place = (i * (values.length - 1)) / (length - 1);
    const [before, after] = [values[Math.floor(place)], values[Math.ceil(place)]];
    return before + (after - before) * (place % 1);
  });
}

function redraw(): void {
  const points = [...heights].flatMap((height, x) =>
    Number.isNaN(height) ? [] : [x, HEIGHT * (1 - height)],
  );
  pad.firstElementChild!.setAttribute('points', points.join(' '));
}

export function clearPad(): void {
  heights.fill(NaN);
  redraw();
}

function pointAt({ clientX, clientY }: PointerEvent) {
  const { left, bottom, width, height } = pad.getBoundingClientRect();
  const share = (value: number) => Math.max(0, Math.min(1, value));
  return {
    x: Math.round(share((clientX - left) / width) * (COLUMNS - 1)),
    y: share((bottom - clientY) / height),
  };
}

/** `use` gets heights from 0 to 1. */
export function setUpPad(use: (heights: Float64Array) => void): void {
  let last: { x: number; y: number } | undefined;
  const finish = () => {
    const drawn = heights.filter(Number.isFinite);
    if (drawn.length > 2 && lengthField.reportValidity())
      use(resample(drawn, lengthField.valueAsNumber));
  };
  pad.onpointerdown = (event) => {
    pad.setPointerCapture(event.pointerId);
    heights.fill(NaN);
    last = pointAt(event);
  };
  pad.onpointermove = (event) => {
    if (!last) return;
    const next = pointAt(event);
    for (let x = Math.min(last.x, next.x); x <= Math.max(last.x, next.x); x++) {
      heights[x] =
        next.x === last.x
          ? next.y
          : last.y + ((next.y - last.y) * (x - last.x)) / (next.x - last.x);
    }
    last = next;
    redraw();
  };
  pad.onlostpointercapture = () => {
    last = undefined;
    finish();
  };
  lengthField.onchange = finish;
}
