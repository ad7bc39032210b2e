// For pages that show panels live. It needs a DOM.
export { colourOf } from '../draw/frame.js';
export { counted, grouped, significant } from '../format.js';
export { element } from './element.js';
export { PanelView, type PanelViewOptions } from './panel-view.js';
export { createTable } from './table.js';
