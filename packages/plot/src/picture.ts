// A picture is plain data, so that one set of drawing functions serves files and live pages.

/** `[start, end)`, in samples. */
export interface Range {
  start: number;
  end: number;
}

/** The extremes of each `step` samples from `start` on; NaN where all of them are gaps. */
export interface Layer {
  start: number;
  step: number;
  low: Float64Array;
  high: Float64Array;
}

/** One channel at several resolutions. */
export interface Track {
  length: number;
  /** Each covers the whole channel; the finest comes first. */
  layers: Layer[];
  /** Exact samples where the finest layer has none, in order and apart. */
  details: Layer[];
}

export interface Trace {
  track: Track;
  /** An index into the palette; the colour of text if absent. */
  colour?: number;
  look?: 'faint' | 'bold' | 'area';
  /** Places on the axis for each sample. */
  stretch?: number;
}

/** Traces that share a vertical scale. */
export interface Lane {
  name: string;
  traces: Trace[];
}

export interface Span extends Range {
  colour: number;
  label: string;
  hint: string;
  /** Labelled however thin it is. */
  isLandmark?: boolean;
}

/** The times of samples: some of them as the file spells them, or all from a rate. */
export interface Clock {
  labels?: Record<number, string>;
  rate?: number;
}

export type Legend = { label: string; colour?: number }[];

interface PanelBase {
  title: string;
  /** Of the horizontal axis. */
  length: number;
  legend?: Legend;
  /** What is shown first; everything if absent. */
  view?: Range;
}

export interface LinesPanel extends PanelBase {
  kind: 'lines';
  lanes: Lane[];
  /** Of all lanes together, in pixels. */
  height: number;
  /** Where labels collide, the earlier span keeps its own. */
  spans?: Span[];
  clock?: Clock;
  /** Makes it a map of the next panel. */
  isOverview?: boolean;
}

/** Step `k` matches sample `rows[k]` of the first series with sample `columns[k]` of the second. */
export interface Path {
  rows: Float64Array;
  columns: Float64Array;
}

export interface LinksPanel extends PanelBase {
  kind: 'links';
  tracks: [Track, Track];
  path: Path;
}

export interface MatrixPanel extends PanelBase {
  kind: 'matrix';
  names: readonly [string, string];
  /** The channels of the series along the rows, and of that along the columns. */
  a: Float64Array[];
  b: Float64Array[];
  path: Path;
  band?: { from: Float64Array; to: Float64Array };
}

export interface TreePanel extends PanelBase {
  kind: 'tree';
  /** From left to right. */
  leaves: string[];
  /** Each joins two points, given as a place among the leaves and a distance. */
  joints: { left: [number, number]; right: [number, number]; distance: number; colour?: number }[];
}

export type Panel = LinesPanel | LinksPanel | MatrixPanel | TreePanel;

export interface Picture {
  title: string;
  subtitle: string;
  panels: Panel[];
  /** Listed under an HTML picture. Choosing a row shows its range. */
  table?: { caption: string; columns: string[]; rows: (Range & { cells: string[] })[] };
}
