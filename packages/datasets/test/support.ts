import { readFileSync } from 'node:fs';
import { chooseChannels, readDataset, toBytes } from '@tswarp/datasets';

export const open = (name, content, options?, siblings?) =>
  readDataset(toBytes(name, Buffer.from(content), siblings), options);

export const all = async (channel) => Array.from(await channel.read(0, channel.length));

/** The samples of one column of a text file. */
export async function column(text, { columns, ...options } = {}) {
  return all(chooseChannels(await open('data.csv', text, options), columns)[0]);
}

export const bytesOf = (name, content) => toBytes(name, Buffer.from(content));

export const wav = ({ coding = 1, channels = 1, bits = 16, extra = '' }, samples) => {
  const format = Buffer.alloc(16);
  format.writeUInt16LE(coding, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(8000, 4);
  format.writeUInt16LE((channels * bits) / 8, 12);
  format.writeUInt16LE(bits, 14);
  const chunk = (id, body) => [
    id,
    Uint32Array.of(body.length).buffer,
    body,
    '\0'.repeat(body.length % 2),
  ];
  const parts = [
    'RIFF....WAVE',
    ...chunk('fmt ', format),
    ...chunk('LIST', extra),
    ...chunk('data', Buffer.from(samples)),
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
};

/** Records of one second. Digital 0..100 stands for physical 10..60. */
export function edf(signals, records, data, kind = '') {
  const each = (width, value) =>
    signals.map((signal) => String(value(signal)).padEnd(width)).join('');
  const header = [
    '0'.padEnd(168) + '01.01.2400.00.00' + String(256 * (signals.length + 1)).padEnd(8),
    kind.padEnd(44) + String(records).padEnd(8) + '1'.padEnd(8) + String(signals.length).padEnd(4),
    each(104, () => '').replace(/^.*/, (blank) => each(16, ([name]) => name).padEnd(blank.length)),
    ...[10, 60, 0, 100].map((value) => each(8, () => value)),
    each(80, () => '') + each(8, ([, count]) => count) + each(32, () => ''),
  ];
  return Buffer.concat([Buffer.from(header.join('')), Buffer.from(data)]);
}

export function npyOf(shape, values, order = 'False') {
  const header = `{'descr': '<f8', 'fortran_order': ${order}, 'shape': (${shape}), }`.padEnd(118);
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\0v\0${header}`, 'latin1'),
    Buffer.from(Float64Array.from(values).buffer),
  ]);
}

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
