// PhysioNet's annotations, in the MIT format of annot(5): 6 bits of code and 10 of time a word.
import { type Bytes, refusal, viewOf } from '../bytes.js';
import { channelOfSamples } from '../channel.js';
import { valuesColumn } from '../dataset.js';
import { checkSize } from './foreign.js';

const [SKIP, AUX] = [59, 63];
const LARGEST_MIB = 16;

export async function read(bytes: Bytes) {
  checkSize(bytes, bytes.size, LARGEST_MIB, 'a file of annotations', 'convert it with rdann');
  const view = viewOf(await bytes.read(0, bytes.size));
  let at = 0;
  function next(): number {
    if (at + 2 > bytes.size) throw refusal(bytes, 'it is cut short: it has no end mark');
    return view.getUint16((at += 2) - 2, true);
  }
  const found: Record<string, number[]> = { sample: [], code: [] };
  for (let [word, sample] = [next(), 0]; word !== 0; word = next()) {
    const [code, amount] = [word >> 10, word & 1023];
    if (code === SKIP) sample += (next() << 16) | next();
    else if (code === AUX) at += amount + (amount % 2);
    else if (code < SKIP) {
      found.sample.push((sample += amount));
      found.code.push(code);
    }
  }
  const columns = Object.entries(found).map(([name, values]) =>
    valuesColumn(channelOfSamples(name, new Float64Array(values))),
  );
  return { columns };
}
