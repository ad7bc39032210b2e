// The labelled examples that segmentation looks for.
import { colourOf, element } from '@tswarp/plot/view';
import { resample } from './pad.js';
import { byId } from './page.js';

const THUMBNAIL_POINTS = 96;

/** They outlive a stream, so that one file's examples can label another. */
export const shapes: { label: string; channels: Float64Array[] }[] = [];

/** In the order that gives them their colours, here and in an exported picture. */
export const labels = () => [...new Set(shapes.map(({ label }) => label))].sort();

function thumbnail(samples: Float64Array, colour: string): SVGSVGElement {
  const values = [...resample(samples, THUMBNAIL_POINTS)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const picture = byId<SVGSVGElement>('pad').cloneNode(true) as SVGSVGElement;
  picture.removeAttribute('id');
  picture.ariaLabel = 'Shape';
  picture.style.color = colour;
  picture.setAttribute('viewBox', `0 0 ${THUMBNAIL_POINTS} 1`);
  const points = values.map((value, x) => `${x},${(high - value) / (high - low) || 0}`);
  picture.firstElementChild!.setAttribute('points', points.join(' '));
  return picture;
}

function showShapes(): void {
  const items = shapes.map(({ label, channels }, index) => {
    const onclick = () => {
      shapes.splice(index, 1);
      showShapes();
    };
    const remove = element('button', { ariaLabel: `Remove ${label}`, onclick }, '×');
    return element(
      'li',
      {},
      thumbnail(channels[0], colourOf(labels().indexOf(label) + 1)),
      element('span', {}, label),
      remove,
    );
  });
  byId('shapes').replaceChildren(...items);
  byId<HTMLButtonElement>('segment').disabled = shapes.length === 0;
}

export function setUpShapes(getQuery: () => Float64Array[] | undefined): void {
  const input = byId<HTMLInputElement>('label');
  byId('label-form').onsubmit = (event) => {
    event.preventDefault();
    const channels = getQuery();
    if (!channels) return;
    shapes.push({ label: input.value, channels });
    input.value = '';
    showShapes();
  };
}
