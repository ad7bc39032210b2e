import type { Range } from '@tswarp/plot';
import { matchSpans, matchTable, segmentSpans, segmentTable } from '@tswarp/plot/parts';
import { counted, element, grouped, significant } from '@tswarp/plot/view';
import type { RunReport } from '@tswarp/search';
import type { Format, Result } from './engine/export.js';
import type { Shown } from './engine/loaded.js';
import { clearPad, setUpPad } from './pad.js';
import { byId } from './page.js';
import { readSettings, setUpSettings } from './settings-form.js';
import { labels, setUpShapes, shapes } from './shapes.js';
import { setUpSources, showSource } from './source-form.js';
import { type Marks, Stage } from './stage.js';
import { engine, runTask, showError } from './tasks.js';

let stage: Stage | undefined;
let query: Float64Array[] | undefined;
let result: Result | undefined;
/** What a change of settings runs again. */
let repeat: (() => void) | undefined;
/** While a stream loads, the worker may already hold another than the page shows. */
let loading = 0;

function describeRun(
  found: string,
  { backend, threads, skipped, approximate }: RunReport,
  milliseconds: number,
) {
  return [
    `${found} in ${grouped(Math.round(milliseconds))} ms`,
    `${backend}, ${counted(threads, 'thread')}`,
    skipped > 0 && `${grouped(skipped)} skipped for gaps`,
    approximate && 'approximate (float32)',
  ]
    .filter(Boolean)
    .join(' · ');
}

function showResult(next?: Result, marks: Marks = {}): void {
  result = next;
  byId('threshold').hidden = next?.kind !== 'segments';
  stage?.showMarks(marks);
}

function findMatches(): void {
  const wanted = query;
  if (!wanted || loading > 0) return;
  repeat = findMatches;
  void runTask(
    'Searching',
    () => engine.search(wanted, readSettings()),
    ({ result: found, report, overlay, clock }, milliseconds) => {
      showResult(found, {
        spans: matchSpans(found.items),
        table: matchTable(found.items, clock),
        clock,
      });
      stage!.showOverlay(overlay);
      return describeRun(counted(found.items.length, 'match', 'matches'), report, milliseconds);
    },
    () => {
      showResult();
      stage!.showOverlay();
    },
  );
}

function findSegments(): void {
  if (shapes.length === 0 || loading > 0) return;
  repeat = findSegments;
  const settings = readSettings();
  settings.measure = byId<HTMLSelectElement>('segment-measure').value || settings.measure;
  const names = labels();
  void runTask(
    'Segmenting',
    () => engine.segment(shapes, settings),
    ({ segments, report, clock }, milliseconds) => {
      // Segments are chosen best first, so a threshold only cuts off the rest.
      const scores = Float64Array.from(segments, ({ score }) => score).sort();
      const slider = byId<HTMLInputElement>('kept');
      const keep = () => {
        const maxScore = scores[slider.valueAsNumber - 1] ?? 0;
        const items = segments.filter(({ score }) => score <= maxScore);
        byId('threshold-text').textContent =
          `Keep the best ${grouped(items.length)}: scores up to ${significant(maxScore)}`;
        showResult(
          { kind: 'segments', items },
          { ...segmentSpans(items, names), table: segmentTable(items, clock), clock },
        );
      };
      slider.value = slider.max = String(scores.length);
      slider.oninput = keep;
      keep();
      stage!.closeUp.mark(undefined);
      return describeRun(counted(segments.length, 'segment'), report, milliseconds);
    },
    showResult,
  );
}

function select(range: Range): void {
  query = stage!.read(range);
  stage!.closeUp.mark(range);
  clearPad();
  findMatches();
}

/** A drawing takes the range of what is on screen, which counts where windows are not normalised. */
function draw(heights: Float64Array): void {
  if (!stage) return;
  const { start, end } = stage.closeUp.view;
  const visible = stage.read({ start, end: Math.min(end, start + 100 * heights.length) });
  query = visible.map((samples) => {
    const values = samples.filter(Number.isFinite).sort();
    const [low = 0, high = 1] = [values.at(0), values.at(-1)];
    return heights.map((height) => low + height * (high - low || 1));
  });
  stage.closeUp.mark(undefined);
  findMatches();
}

async function load(start: () => Promise<Shown>): Promise<boolean> {
  const receive = async () => {
    const shown = await start();
    query = repeat = undefined;
    showSource(shown);
    stage = new Stage(shown, select);
    showResult();
    clearPad();
  };
  loading++;
  const isShown = await runTask(
    'Reading',
    receive,
    () => 'Ready',
    () => stage && showSource(stage.shown),
  );
  loading--;
  const suggestion = isShown && stage?.shown.suggestion;
  if (suggestion) {
    stage!.closeUp.visit(suggestion);
    select(suggestion);
  }
  return isShown;
}

async function download(format: Format): Promise<void> {
  if (!result || loading > 0) return;
  const name = `${result.kind}.${format}`;
  const href = URL.createObjectURL(await engine.export(result, format));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

for (const button of byId('results').querySelectorAll('button')) {
  button.onclick = () => download(button.dataset.export as Format).catch(showError);
}
byId('segment').onclick = findSegments;
setUpPad(draw);
setUpShapes(() => {
  if (query?.every((samples) => samples.every(Number.isFinite))) return query;
  showError(new Error('First drag over a shape that has no gap, or draw one.'));
  return undefined;
});
await setUpSettings(() => repeat?.());
setUpSources(load);
