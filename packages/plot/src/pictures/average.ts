import { type AnySeries, channelsOf, checkOption, InputError, toSamples } from '@tswarp/core';
import { range } from 'd3-array';
import { counted, grouped } from '../format.js';
import type { Picture } from '../picture.js';
import { checkOptions, type PictureOptions } from './check.js';
import { overlay } from './overlay.js';
import { describeChannels } from './stream.js';

const MOST_SHOWN = 40;

const samplesOf = (series: AnySeries, name: string) =>
  channelsOf(series, name).map((channel) => toSamples(channel, name));

/** An average over the series that it stands for, or over an even sample of them. */
export async function plotAverage(
  collection: readonly AnySeries[],
  average: AnySeries,
  options: PictureOptions = {},
): Promise<Picture> {
  checkOptions(options, [], 'plotAverage');
  checkOption(Array.isArray(collection), 'the collection', 'a list of series', collection);
  const centre = samplesOf(average, 'the average');
  const members = range(0, collection.length, Math.ceil(collection.length / MOST_SHOWN)).map(
    (index) => {
      const member = samplesOf(collection[index], `series ${index}`);
      if (member.length === centre.length) return member;
      throw new InputError(
        `series ${index} has ${member.length} channels, but the average has ${centre.length}`,
      );
    },
  );
  const all = counted(collection.length, 'series', 'series');
  const label = members.length < collection.length ? `${grouped(members.length)} of ${all}` : all;
  const legend = [{ label: 'average' }, { label, colour: 1 }];
  return {
    title: options.title ?? 'Average',
    subtitle: `${counted(centre[0].length, 'sample')}${describeChannels(centre.length)}, from ${all}`,
    panels: [
      {
        ...(await overlay(centre, members)),
        title: 'The average over its series',
        height: 300,
        legend,
      },
    ],
  };
}
