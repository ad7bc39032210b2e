import { InputError } from '@tswarp/core';
import { examples } from '../options/help.js';
import * as values from '../options/values.js';
import { runUcr, ucrCommand, type UcrFlags } from '../ucr-suite.js';

function run(dataPath: string, queryPath: string, length: number, size: number, flags: UcrFlags) {
  if (size < 0) throw new InputError(`R must be 0 or more, not ${size}`);
  // The Suite's own rounding, so that answers agree: 1 is the whole length, and 0.29 of 100 is 28.
  const window = Math.floor(size <= 1 ? size * length : size);
  return runUcr({ dataPath, queryPath, length, measure: 'dtw', window }, flags);
}

export const ucrDtwCommand = () =>
  ucrCommand('ucr-dtw')
    .description("the best DTW match, with the arguments and output of the UCR Suite's UCR_DTW")
    .argument('<R>', 'the warping window: a share of m up to 1, or else samples', values.number)
    .addHelpText('after', examples({ 'A 5% window': 'ucr-dtw Data.txt Query.txt 128 0.05' }))
    .action(run);
