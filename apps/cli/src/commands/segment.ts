import { InputError } from '@tswarp/core';
import type { LearnedThreshold, Segment } from '@tswarp/segmentation';
import { Command, Option } from 'commander';
import { Inputs, type ManySource } from '../inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from '../options/backend.js';
import { type ClusterFlags, clusterOptions, onCluster, usesCluster } from '../options/cluster.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, FILES } from '../options/help.js';
import {
  type MeasureFlags,
  measureSettings,
  segmentingMeasureOptions,
} from '../options/measure.js';
import { type PlotFlags, plotOption } from '../options/plot.js';
import { type ReadingFlags, readingOptions } from '../options/reading.js';
import { overlapOption } from '../options/selection.js';
import { readShapes, type ShapeSource, shapeSource } from '../options/shapes.js';
import * as values from '../options/values.js';
import { formatDistance, type Timed, timeColumns, withTimes } from '../output/matches.js';
import { aboutStream, writePlot } from '../output/plot.js';
import { counted, dim } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport, skippedNotes } from '../output/report.js';
import { formatTable } from '../output/table.js';
import { findRecordings, printByFile, refuseWithMany } from '../recordings.js';

interface Flags
  extends MeasureFlags, ReadingFlags, BackendFlags, ClusterFlags, FormatFlags, PlotFlags {
  readonly shape: readonly ShapeSource[];
  readonly shapeColumns?: string;
  readonly maxScore?: number;
  readonly top?: number;
  readonly overlap?: number;
  readonly learn?: string;
  readonly learnFrom?: string;
}

/** The stretch from the first true segment to the last, and the segments within it. */
async function readLesson(inputs: Inputs, stream: ManySource, path: string, from?: string) {
  const all = await (await import('../labelled.js')).readLabelled(path);
  const source = from ? await inputs.chooseManyLike(await inputs.open(from)) : stream;
  const first = all.reduce((least, { start }) => Math.min(least, start), Infinity);
  const last = all.reduce((most, { end }) => Math.max(most, end), 0);
  if (last > source.channel.length) {
    const size = counted(source.channel.length, 'sample');
    throw new InputError(`${path}: a segment ends at ${last}, but ${source.file.name} has ${size}`);
  }
  const channels = source.channels.map((channel) => ({
    ...channel,
    length: last - first,
    read: (start: number, end: number) => channel.read(first + start, first + end),
  }));
  const truth = all.map((each) => ({ ...each, start: each.start - first, end: each.end - first }));
  return { recording: await inputs.recordingOfMany({ ...source, channels }), truth };
}

function formatSegments(segments: readonly (Segment & Timed)[], rate?: number): string {
  return formatTable([
    { title: 'start', cells: segments.map(({ start }) => String(start)) },
    { title: 'end', cells: segments.map(({ end }) => String(end)) },
    { title: 'score', cells: segments.map(({ score }) => formatDistance(score)) },
    ...timeColumns(segments, rate),
    { title: 'label', cells: segments.map(({ label }) => label), isText: true },
  ]);
}

/** `memory` keeps what was learned for the next file. */
async function segmentFile(
  inputs: Inputs,
  streamPath: string,
  flags: Flags,
  memory: { learned?: LearnedThreshold },
) {
  const { top, overlap, learn, learnFrom } = flags;
  const shapes = await readShapes(inputs, flags.shape, streamPath, flags.shapeColumns);
  const stream = await inputs.chooseMany(await inputs.open(streamPath));
  const recording = await inputs.recordingOfMany(stream);
  const lesson =
    learn && !memory.learned ? await readLesson(inputs, stream, learn, learnFrom) : undefined;
  const { learnThreshold, segment } = await import('@tswarp/segmentation');
  const settings = {
    ...(await measureSettings(flags, stream.channels.length)),
    ...(await backendSettings(flags)),
    overlap,
  };
  const result = await inputs.compute(async () => {
    const learned = (memory.learned ??=
      lesson &&
      (await withProgress('Learning', (onProgress) =>
        learnThreshold(lesson.recording, shapes, lesson.truth, { ...settings, onProgress }),
      )));
    const maxScore = learned?.maxScore ?? flags.maxScore;
    const found = await withProgress('Segmenting', (onProgress) =>
      usesCluster(flags)
        ? onCluster(flags, (cluster, options) =>
            cluster.segment(inputs.shared(stream.file), shapes, {
              ...options,
              overlap,
              top,
              maxScore,
              onProgress,
            }),
          )
        : segment(recording, shapes, { ...settings, top, maxScore, onProgress }),
    );
    return { ...found, learned };
  });

  const times = stream.channel.times ?? stream.file.times;
  const segments = await withTimes(result.segments, times);
  const fields: (keyof (Segment & Timed))[] = ['start', 'end', 'label', 'score'];
  if (times) fields.push('startTime', 'endTime');
  const found = `${counted(segments.length, 'segment')} in ${counted(stream.channel.length, 'sample')}`;
  const { learned } = result;
  const lessonNote =
    lesson &&
    learned &&
    `learned --max-score ${learned.maxScore}: ${learned.found} found, ${learned.missed} missed, ${learned.spurious} spurious`;
  await writePlot(flags, [...inputs.paths, ...(learn ? [learn] : [])], ({ plotSegments }) =>
    plotSegments(recording, segments, aboutStream('Segments of', stream)),
  );
  return {
    json: { ...result, segments },
    csv: (): (string | number)[][] => [
      fields,
      ...segments.map((each) => fields.map((field) => each[field] ?? '')),
    ],
    text: () =>
      `${segments.length > 0 ? `${formatSegments(segments, stream.channel.rate)}\n` : ''}${dim(`${found}; ${describeRun(result)}`)}\n`,
    notes: [
      ...inputs.notes,
      ...skippedNotes(result.skipped, settings.measure),
      ...(lessonNote ? [lessonNote] : []),
    ],
  };
}

async function run(source: string, flags: Flags) {
  const { shape: shapes, learn, learnFrom } = flags;
  if (learnFrom && !learn) throw new InputError('--learn-from needs --learn, with its segments');
  if (flags.shapeColumns && !shapes.some(({ path }) => path)) {
    throw new InputError('--shape-columns is for shapes in files, and no shape is one');
  }
  const [inputs, memory] = [new Inputs(flags), {}];
  const reportOn = (own: Inputs, path: string) => segmentFile(own, path, flags, memory);
  const wholeFiles = shapes.filter(({ range }) => !range).map(({ path }) => path);
  const many = await findRecordings(source, [...wholeFiles, learn]);
  if (!many) return printReport(flags, await reportOn(inputs, source));
  refuseWithMany(
    shapes.some(({ path }) => !path),
    'a shape given as START:END',
    'write FILE@START:END',
  );
  refuseWithMany(learn && !learnFrom, '--learn alone', 'name its recording with --learn-from');
  refuseWithMany(flags.plot, '--plot', 'name the file to draw');
  return printByFile(flags, inputs, many, reportOn, (files) => ({
    segments: files.flatMap(({ file, segments }) => segments.map((each) => ({ file, ...each }))),
  }));
}

export const segmentCommand = () =>
  withGroups(
    new Command('segment')
      .description('label a stream from examples of each shape')
      .argument('<stream>', `a recording, a folder or a quoted glob: ${FILES}`)
      .requiredOption(
        '--shape <label=source>',
        'an example: FILE, FILE@START:END, or START:END of the stream; repeat for more',
        shapeSource,
      )
      .option('--shape-columns <names>', "the shape files' columns, if not those of --columns")
      .option('--max-score <score>', 'only segments this good, or better', values.number)
      .addOption(
        new Option(
          '--learn <file>',
          'learn --max-score from a table of start, end and label that covers a stretch',
        ).conflicts('maxScore'),
      )
      .option('--learn-from <recording>', 'what that table labels (default: the stream)')
      .option('--top <count>', 'only the best segments (default: all)', values.count)
      .addOption(overlapOption()),
    segmentingMeasureOptions,
    readingOptions,
    backendOptions,
    clusterOptions,
    formatOptions,
    plotOption,
  )
    .addHelpText(
      'after',
      examples({
        'Normal and ventricular beats, from one of each':
          'segment 119.hea --columns MLII --shape N=108302:108482 --shape V=108494:108674 --overlap 0.25',
        'Movements of a sensor':
          'segment day.csv --space rotation --shape lift=lift.csv --shape pour=pour.csv --max-score 0.1',
      }),
    )
    .action(run);
