// RIFF WAVE. Samples are read where they lie, so a recording may be of any size.
import type * as wavefile from 'wavefile';
import { asciiOf, type Bytes, readHead, refusal, viewOf } from '../bytes.js';
import { mapChannel } from '../channel.js';
import { valuesColumn } from '../dataset.js';
import { isNumberType, packedChannel } from './packed.js';

type Wavefile = Pick<typeof wavefile, 'WaveFile'>;

const [INTEGER, FLOAT, A_LAW, MU_LAW, EXTENSIBLE] = [1, 3, 6, 7, 0xfffe];
const MOST_CHUNKS = 1000;
/** RF64, and writers to a pipe, give no size for the samples. */
const UNKNOWN_SIZES = [0xffff_ffff, 0x7fff_f000];

async function findChunks(bytes: Bytes, isLittle: boolean) {
  const chunks = new Map<string, DataView>();
  for (let [at, count] = [12, 0]; at + 8 <= bytes.size && count < MOST_CHUNKS; count++) {
    const head = await bytes.read(at, Math.min(bytes.size, at + 48));
    const [id, stated] = [asciiOf(head.subarray(0, 4)), viewOf(head).getUint32(4, isLittle)];
    const [format, wide, offset] = [chunks.get('fmt '), chunks.get('ds64'), at + 8];
    if (id === 'data' && format && format.byteLength >= 16) {
      const rest =
        wide && wide.byteLength >= 16 ? Number(wide.getBigUint64(8, true)) : bytes.size - offset;
      return { format, offset, size: UNKNOWN_SIZES.includes(stated) ? rest : stated };
    }
    chunks.set(id, viewOf(head.subarray(8, 8 + stated)));
    at = offset + stated + (stated % 2);
  }
  throw refusal(bytes, 'it is cut short or damaged: it has no format chunk followed by samples');
}

/** The 16-bit value of each of G.711's 256 codes. */
async function expansion(coding: number) {
  const library: Wavefile & { default?: Wavefile } = await import('wavefile');
  // Node gets its CommonJS build, and bundlers its ES module.
  const file = new (library.default ?? library).WaveFile();
  file.fromScratch(1, 8000, coding === A_LAW ? '8a' : '8m', [...Array(256).keys()]);
  if (coding === A_LAW) file.fromALaw();
  else file.fromMuLaw();
  return file.getSamples();
}

export async function read(bytes: Bytes) {
  const head = asciiOf(await readHead(bytes, 12));
  if (!/^(?:RIF[FX]|RF64).{4}WAVE/s.test(head))
    throw refusal(bytes, 'it does not begin as a WAV file does');
  const isLittle = !head.startsWith('RIFX');
  const { format, offset, size } = await findChunks(bytes, isLittle);
  const [tag, width, frame] = [0, 2, 12].map((at) => format.getUint16(at, isLittle));
  const coding =
    tag === EXTENSIBLE && format.byteLength >= 26 ? format.getUint16(24, isLittle) : tag;
  if (![INTEGER, FLOAT, A_LAW, MU_LAW].includes(coding)) {
    throw refusal(bytes, `its samples are compressed (coding ${coding}); save it as PCM`);
  }
  const sampleSize = frame / width;
  const isCompanded = coding === A_LAW || coding === MU_LAW;
  const type = `${coding === FLOAT ? 'f' : sampleSize === 1 ? 'u' : 'i'}${sampleSize}`;
  const isStated = Math.ceil(format.getUint16(14, isLittle) / 8) <= sampleSize;
  if (!isNumberType(type) || !isStated || (isCompanded && sampleSize > 1)) {
    throw refusal(bytes, `its header is damaged: ${width} channels in frames of ${frame} bytes`);
  }
  if (offset + size > bytes.size) {
    throw refusal(
      bytes,
      `it is cut short: the header promises ${size} bytes, and ${bytes.size - offset} follow`,
    );
  }
  const codes = isCompanded ? await expansion(coding) : undefined;
  const columns = Array.from({ length: width }, (_, index) => {
    const first = offset + index * sampleSize;
    const packing = {
      type,
      isLittle,
      offset: first,
      stride: width,
      length: Math.floor(size / frame),
    };
    const stored = { ...packedChannel(bytes, packing), rate: format.getUint32(4, isLittle) };
    return valuesColumn(codes ? mapChannel(stored, (code) => codes[code]) : stored);
  });
  return { columns };
}
