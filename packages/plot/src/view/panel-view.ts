import { drawPanel, firstView } from '../draw/panel.js';
import type { Panel, Range } from '../picture.js';
import { element } from './element.js';
import { readout } from './readout.js';
import { adoptStyle } from './style.js';

const FEWEST_SHOWN = 4;
/** A pointer that moves less than this has clicked. */
const CLICK_PIXELS = 4;
/** A range is shown with this many times its length on each side. */
const CONTEXT = 2;

export interface PanelViewOptions {
  /** Makes a drag select a range; with Shift it still moves the view. */
  onSelect?: (range: Range) => void;
  /** Shown beside the title while the pointer is elsewhere. */
  hint?: string;
}

/** A panel on a page, redrawn at each zoom and size. */
export class PanelView {
  /** What is visible. */
  view: Range;
  private panel: Panel;
  private marked?: Range;
  private overview?: PanelView;
  private closeUp?: PanelView;
  private axis = { left: 0, right: 1 };
  private isDue = false;
  private readonly options: PanelViewOptions;
  private readonly title = element('h2');
  private readonly output = element('output', { ariaLive: 'off' });
  private readonly canvas = document.createElementNS('http://www.w3.org/2000/svg', 'svg');

  constructor(parent: HTMLElement, panel: Panel, options: PanelViewOptions = {}) {
    adoptStyle();
    this.panel = panel;
    this.view = firstView(panel);
    this.options = options;
    const { canvas } = this;
    const isOverview = panel.kind === 'lines' && panel.isOverview;
    const button = (text: string, title: string, onclick: () => void) =>
      element('button', { type: 'button', title, ariaLabel: title, onclick }, text);
    const buttons = [
      button('−', 'Zoom out', () => this.zoom(2)),
      button('+', 'Zoom in', () => this.zoom(0.5)),
      button('All', 'Show everything', () => this.show({ start: 0, end: this.panel.length })),
    ];
    const head = element('div', { className: 'tswarp-head' }, this.title, this.output);
    if (!isOverview) head.append(...buttons);
    parent.append(head, canvas);
    canvas.classList.add(
      'tswarp-canvas',
      isOverview ? 'point' : options.onSelect ? 'select' : 'move',
    );
    canvas.role = 'img';
    canvas.tabIndex = 0;
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    canvas.onpointerdown = (event) => this.onPress(event);
    canvas.onpointermove = (event) =>
      (this.output.value = readout(this.panel, this.sampleAt(event)));
    this.output.value = options.hint ?? '';
    canvas.onpointerleave = () => (this.output.value = options.hint ?? '');
    canvas.onkeydown = (event) => this.onKey(event);
    canvas.ondblclick = () => this.show(firstView(this.panel));
    new ResizeObserver(() => this.invalidate()).observe(parent);
    this.draw();
  }

  /** Makes this panel a map of another: it frames what that one shows, and steers it. */
  steer(closeUp: PanelView): void {
    this.closeUp = closeUp;
    closeUp.overview = this;
    this.mark(closeUp.view);
  }

  /** The view stays, unless the axis has another length. */
  update(panel: Panel): void {
    const isOtherAxis = panel.length !== this.panel.length;
    this.panel = panel;
    this.show(isOtherAxis ? firstView(panel) : this.view);
  }

  mark(range: Range | undefined): void {
    this.marked = range;
    this.invalidate();
  }

  show({ start, end }: Range): void {
    const { length } = this.panel;
    const size = Math.min(length, Math.max(FEWEST_SHOWN, end - start));
    const from = Math.max(0, Math.min(length - size, (start + end - size) / 2));
    this.view = { start: from, end: Math.min(length, from + size) };
    this.overview?.mark(this.view);
    this.invalidate();
  }

  /** Shows a range with its surroundings. */
  visit({ start, end }: Range): void {
    this.show({ start: start - CONTEXT * (end - start), end: end + CONTEXT * (end - start) });
  }

  private invalidate(): void {
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  private draw(): void {
    this.isDue = false;
    const { canvas, panel } = this;
    const width = Math.max(200, canvas.getBoundingClientRect().width);
    const { body, height, ...axis } = drawPanel(panel, width, this.view, this.marked);
    this.axis = axis;
    this.title.textContent = canvas.ariaLabel = panel.title;
    canvas.setAttribute('height', String(height));
    canvas.innerHTML = body.text;
  }

  private get samplesAPixel(): number {
    return (this.view.end - this.view.start) / (this.axis.right - this.axis.left);
  }

  private placeAt({ clientX }: MouseEvent): number {
    const pixels = clientX - this.canvas.getBoundingClientRect().left - this.axis.left;
    return Math.max(
      this.view.start,
      Math.min(this.view.end, this.view.start + pixels * this.samplesAPixel),
    );
  }

  private sampleAt(event: MouseEvent): number {
    return Math.min(this.panel.length - 1, Math.floor(this.placeAt(event)));
  }

  private zoom(wanted: number, pivot = (this.view.start + this.view.end) / 2): void {
    const { start, end } = this.view;
    const factor = Math.max(wanted, FEWEST_SHOWN / (end - start));
    this.show({ start: pivot - (pivot - start) * factor, end: pivot + (end - pivot) * factor });
  }

  private move(samples: number): void {
    this.show({ start: this.view.start + samples, end: this.view.end + samples });
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    const target = this.closeUp ?? this;
    if (Math.abs(across) > Math.abs(down)) target.move(across * target.samplesAPixel);
    else target.zoom(2 ** (down / 250), this.closeUp ? undefined : this.placeAt(event));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = this.closeUp ?? this;
    const { start, end } = target.view;
    if (event.key === 'ArrowLeft') target.move((start - end) / 5);
    else if (event.key === 'ArrowRight') target.move((end - start) / 5);
    else if (event.key === '+' || event.key === '=') target.zoom(0.5);
    else if (event.key === '-') target.zoom(2);
    else return;
    event.preventDefault();
  }

  private onPress(press: PointerEvent): void {
    if (press.button !== 0) return;
    const { canvas, closeUp, panel, marked } = this;
    const onSelect = press.shiftKey ? undefined : this.options.onSelect;
    const index = (press.target as Element).closest('[data-span]')?.getAttribute('data-span');
    const span = index && panel.kind === 'lines' ? panel.spans?.[Number(index)] : undefined;
    const anchor = this.sampleAt(press);
    const rangeTo = (event: MouseEvent) => {
      const other = this.sampleAt(event);
      return { start: Math.min(anchor, other), end: Math.max(anchor, other) + 1 };
    };
    const centre = (event: MouseEvent) =>
      closeUp?.move(this.placeAt(event) - (closeUp.view.start + closeUp.view.end) / 2);
    let [lastX, isDrag] = [press.clientX, false];
    const gesture = new AbortController();
    const on = (
      type: 'pointermove' | 'pointerup' | 'pointercancel',
      listener: (event: PointerEvent) => void,
    ) => canvas.addEventListener(type, listener, { signal: gesture.signal });
    canvas.setPointerCapture(press.pointerId);
    on('pointermove', (event) => {
      isDrag ||= Math.abs(event.clientX - press.clientX) >= CLICK_PIXELS;
      if (!isDrag) return;
      if (closeUp) centre(event);
      else if (onSelect) this.mark(rangeTo(event));
      else this.move((lastX - event.clientX) * this.samplesAPixel);
      lastX = event.clientX;
    });
    on('pointerup', (event) => {
      gesture.abort();
      if (isDrag) onSelect?.(rangeTo(event));
      else if (span) (closeUp ?? this).visit(span);
      else centre(event);
    });
    on('pointercancel', () => {
      gesture.abort();
      if (onSelect) this.mark(marked);
    });
  }
}
