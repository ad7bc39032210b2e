// NumPy's array format, versions 1 to 3, as numpy.lib.format describes it.
import { describe } from '@tswarp/core';
import { asciiOf, type Bytes, readHead, refusal, viewOf } from '../bytes.js';
import { type Format, valuesColumn } from '../dataset.js';
import { isNumberType, packedChannel, sizeOf } from './packed.js';

export const NPY_MAGIC = /^\x93NUMPY/;

const LONGEST_HEADER = 1 << 20;
const MOST_CHANNELS = 100_000;

async function readDictionary(bytes: Bytes) {
  const head = await readHead(bytes, 12);
  if (head.length < 12 || !NPY_MAGIC.test(asciiOf(head))) {
    throw refusal(bytes, 'it does not begin as a NumPy file does');
  }
  const version = head[6];
  if (version < 1 || version > 3) throw refusal(bytes, `.npy version ${version} is unknown`);
  const start = version === 1 ? 10 : 12;
  const size = version === 1 ? viewOf(head).getUint16(8, true) : viewOf(head).getUint32(8, true);
  const offset = start + size;
  if (size > LONGEST_HEADER || offset > bytes.size) throw refusal(bytes, 'its header is cut short');
  return { text: new TextDecoder().decode(await bytes.read(start, offset)), offset };
}

export async function readNpyHeader(bytes: Bytes) {
  const { text, offset } = await readDictionary(bytes);
  const field = (name: string, value: RegExp) =>
    new RegExp(`['"]${name}['"]\\s*:\\s*${value.source}`).exec(text)?.[1];
  if (field('descr', /(\[)/)) {
    throw refusal(bytes, 'it is a structured array; save the field that you want by itself');
  }
  const descr = field('descr', /['"]([^'"]+)['"]/);
  const order = field('fortran_order', /(True|False)/);
  const sizes = field('shape', /\(([\d\s,L]*)\)/);
  if (!descr || !order || sizes === undefined) throw refusal(bytes, 'its header is damaged');
  const type = descr.replace(/^[<>|=]/, '');
  if (!isNumberType(type)) {
    const cause = `its type ${describe(descr)} is not an integer or a float of up to 64 bits`;
    throw refusal(bytes, `${cause}; convert it with astype(float)`);
  }
  const shape = sizes.match(/\d+/g)?.map(Number) ?? [];
  if (shape.includes(0)) throw refusal(bytes, 'it holds no samples');
  const promised = shape.reduce((product, size) => product * size, sizeOf(type));
  const held = bytes.size - offset;
  if (held !== promised) {
    const cause = held < promised ? 'it is cut short' : 'it holds more than one array';
    throw refusal(bytes, `${cause}: the header promises ${promised} bytes, and ${held} follow`);
  }
  return { type, isLittle: descr[0] !== '>', isFortran: order === 'True', shape, offset };
}

export const npy: Format = {
  name: 'npy',
  extensions: ['.npy'],
  magic: NPY_MAGIC,
  async read(bytes) {
    const { type, isLittle, isFortran, shape, offset } = await readNpyHeader(bytes);
    const [length = 1, width = 1, ...more] = shape.filter((size) => size !== 1);
    const stated = `its shape is (${shape.join(', ')})`;
    if (more.length > 0) {
      throw refusal(bytes, `${stated}: a collection of series, where one recording is needed`);
    }
    const advice = `Rows are samples, and ${stated}: transpose it if each row is a series`;
    if (width > MOST_CHANNELS) {
      throw refusal(bytes, `it has over ${MOST_CHANNELS} columns. ${advice}`);
    }
    const [stride, spacing] = isFortran ? [1, length] : [width, 1];
    const columns = Array.from({ length: width }, (_, column) => {
      const first = offset + column * spacing * sizeOf(type);
      return valuesColumn(packedChannel(bytes, { type, isLittle, offset: first, stride, length }));
    });
    return { columns, advice: width > length ? advice : undefined };
  },
};

/** The header of a float64 array in C order, padded so that the data starts at a multiple of 64. */
export function npyHeader(shape: readonly number[]): Uint8Array {
  const sizes = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  const dictionary = `{'descr': '<f8', 'fortran_order': False, 'shape': (${sizes}), }`;
  const size = Math.ceil((dictionary.length + 11) / 64) * 64 - 10;
  const prefix = `\x93NUMPY${String.fromCharCode(1, 0, size & 255, size >> 8)}`;
  return Uint8Array.from(`${prefix}${dictionary.padEnd(size - 1)}\n`, (c) => c.charCodeAt(0));
}
