import { checkOption, describe } from '@tswarp/core';
import { about, refusal } from '../bytes.js';
import { channelOf, chooseChannels, findColumns } from '../columns.js';
import type { Channel, Column, Dataset } from '../dataset.js';
import { kittiPose } from './kitti.js';
import { inOrder, isUnit, type QuaternionOrder, stampedLayout } from './layouts.js';
import { findGroups, type Group, sensorKey } from './names.js';

export interface ChannelChoice {
  /** Names or positions with commas between, or `all`. For motion, also the names of sensors. */
  readonly columns?: string;
  readonly space?: 'real' | 'rotation' | 'pose';
  /** For files that do not say. */
  readonly quaternionOrder?: QuaternionOrder;
}

/** Channels of one length. A sensor has w, x, y, z, and in a pose then its position x, y, z. */
export interface Stream {
  readonly channels: Channel[];
  /** One name for each sensor, empty if the file gives none. Absent for real values. */
  readonly sensors?: string[];
  readonly notes: string[];
}

const ASK_ORDER = 'give --quaternion-order wxyz or xyzw';

const widthOf = ({ space }: ChannelChoice) => (space === 'pose' ? 7 : 4);

const askColumns = (choice: ChannelChoice) =>
  `list them with --columns in the order w,x,y,z${choice.space === 'pose' ? ', then the position x,y,z' : ''}`;

function positionOf(dataset: Dataset, { sensor }: Group, all: Group[], isOnly: boolean) {
  const own = all.filter((position) => position.sensor === sensor);
  const found = own.length === 0 && isOnly ? all : own;
  if (found.length === 1) return found[0].columns;
  const whose = sensor ? ` for ${describe(sensor)}` : '';
  const cause = `its names show ${found.length > 1 ? 'several positions' : 'no position'}${whose}`;
  throw refusal(dataset, `${cause}; give --space rotation, or ${askColumns({ space: 'pose' })}`);
}

function byNames(
  dataset: Dataset,
  columns: readonly Column[],
  choice: ChannelChoice,
  wanted?: string[],
) {
  const { quaternions, numbered, positions } = findGroups(columns);
  const { quaternionOrder: order } = choice;
  const all = quaternions.length > 0 ? quaternions : numbered;
  const groups =
    wanted?.map((name) => all.find(({ sensor }) => sensor && sensor === sensorKey(name))) ?? all;
  if (all.length === 0 || !groups.every((group) => group !== undefined)) return undefined;
  if (all === numbered && !order) {
    const names = all[0].columns.map(({ name }) => describe(name)).join(', ');
    throw refusal(dataset, `the names ${names} do not say which is w; ${ASK_ORDER}`);
  }
  const chosen = groups.flatMap((group) => [
    ...inOrder(group.columns, all === numbered ? order! : 'wxyz'),
    ...(choice.space === 'pose' ? positionOf(dataset, group, positions, all.length === 1) : []),
  ]);
  const isOverruled = order && all !== numbered;
  return {
    channels: chosen.map((column) => channelOf(dataset, column)),
    sensors: groups.map(({ sensor }) => sensor),
    notes: isOverruled ? [about(dataset, 'its names give the quaternion order')] : [],
  };
}

/** Four channels, or seven with the quaternion at either end. */
async function arrange(
  dataset: Dataset,
  own: Channel[],
  choice: ChannelChoice,
  order: QuaternionOrder,
) {
  if (own.length === 4) return inOrder(own, order);
  const [isFirst, isLast] = [await isUnit(own.slice(0, 4)), await isUnit(own.slice(3))];
  if (isFirst === isLast && choice.columns === undefined) {
    throw refusal(dataset, `the quaternion may come first or last; ${askColumns(choice)}`);
  }
  const turned = isLast && !isFirst ? [...own.slice(3), ...own.slice(0, 3)] : own;
  return [...inOrder(turned, order), ...turned.slice(4, widthOf(choice))];
}

async function byList(dataset: Dataset, wanted: string, choice: ChannelChoice): Promise<Stream> {
  const selected = byNames(dataset, dataset.columns, choice, wanted.split(','));
  if (selected) return selected;
  const width = widthOf(choice);
  const sensors = findGroups(dataset.columns).quaternions.map(({ sensor }) => sensor);
  const known = sensors.some((name) => name) ? `; its sensors are ${sensors.join(', ')}` : '';
  const count = wanted.split(',').length;
  if (count % width !== 0) {
    const cause = `a ${choice.space} takes ${width} columns a sensor, and --columns lists ${count}`;
    throw refusal(dataset, cause + known);
  }
  const columns = findColumns(dataset, wanted);
  const { quaternions, positions } = findGroups(columns);
  const isNamed = quaternions.length * 4 + positions.length * 3 === count;
  if (isNamed && quaternions.length * width === count) return byNames(dataset, columns, choice)!;
  const { quaternionOrder: order = 'wxyz' } = choice;
  const channels = [];
  for (let first = 0; first < count; first += width) {
    const own = columns.slice(first, first + width).map((column) => channelOf(dataset, column));
    channels.push(...(await arrange(dataset, own, choice, order)));
  }
  const notes = choice.quaternionOrder
    ? []
    : [about(dataset, 'the listed quaternion columns count as w, x, y, z')];
  return { channels, sensors: Array.from({ length: count / width }, () => ''), notes };
}

async function byLayout(dataset: Dataset, choice: ChannelChoice): Promise<Stream> {
  const { columns } = dataset;
  const readable = columns.filter(({ channel }) => channel);
  const channelsOf = (some: Column[]) => some.map((column) => channelOf(dataset, column));
  const layout = await stampedLayout(dataset);
  const isTimed = readable[0]?.role !== 'values' && [5, 8].includes(readable.length);
  const own = channelsOf(layout ? readable.slice(1, 8) : readable.slice(isTimed ? 1 : 0));
  const kitti = await kittiPose(dataset, own);
  if (kitti) {
    const notes = [about(dataset, 'read as KITTI: a 3 x 4 matrix a row')];
    return { channels: kitti.slice(0, widthOf(choice)), sensors: [''], notes };
  }
  if (own.length !== 7 && own.length !== widthOf(choice)) {
    throw refusal(
      dataset,
      `no names or known layout show a ${choice.space} among its ${columns.length} columns; ${askColumns(choice)}`,
    );
  }
  const order = choice.quaternionOrder ?? layout?.order;
  if (!order) throw refusal(dataset, `nothing says whether w comes first or last; ${ASK_ORDER}`);
  const isKnown = layout && order === layout.order;
  const notes = isKnown
    ? [about(dataset, `read as ${layout.name}: time, position, then ${order}`)]
    : [];
  return { channels: await arrange(dataset, own, choice, order), sensors: [''], notes };
}

async function chooseMotion(dataset: Dataset, choice: ChannelChoice): Promise<Stream> {
  const { columns } = choice;
  if (columns !== undefined && columns.toLowerCase() !== 'all')
    return byList(dataset, columns, choice);
  return (
    byNames(dataset, dataset.columns, choice) ??
    byLayout(dataset, { ...choice, columns: undefined })
  );
}

/** The channels of one series of real values, rotations or poses. Quaternions stay as written. */
export async function chooseStream(dataset: Dataset, choice: ChannelChoice = {}): Promise<Stream> {
  const { columns, space = 'real', quaternionOrder: order } = choice;
  checkOption(
    ['real', 'rotation', 'pose'].includes(space),
    'space',
    '"real", "rotation" or "pose"',
    space,
  );
  checkOption(
    [undefined, 'wxyz', 'xyzw'].includes(order),
    'quaternionOrder',
    '"wxyz" or "xyzw"',
    order,
  );
  if (order && space === 'real') {
    throw refusal(dataset, '--quaternion-order needs --space rotation or --space pose');
  }
  // An array has no columns but its data.
  const isWhole = dataset.format === 'npy' && !dataset.advice;
  const stream =
    space === 'real'
      ? { channels: chooseChannels(dataset, columns ?? (isWhole ? 'all' : undefined)), notes: [] }
      : await chooseMotion(dataset, choice);
  const [first] = stream.channels;
  const odd = stream.channels.find(({ length }) => length !== first.length);
  if (!odd) return stream;
  const lengths = [first, odd].map(({ name, length }) => `${describe(name)} has ${length} samples`);
  throw refusal(dataset, `${lengths.join(' and ')}; choose channels of one rate with --columns`);
}

/** The sensors that a file's names show. */
export function findSensors({ columns }: Dataset): string[] {
  return findGroups(columns).quaternions.map(({ sensor }) => sensor);
}
