import { examples } from '../options/help.js';
import { runUcr, ucrCommand, type UcrFlags } from '../ucr-suite.js';

const run = (dataPath: string, queryPath: string, length: number, flags: UcrFlags) =>
  runUcr({ dataPath, queryPath, length, measure: 'euclidean' }, flags);

export const ucrEdCommand = () =>
  ucrCommand('ucr-ed')
    .description(
      "the best Euclidean match, with the arguments and output of the UCR Suite's UCR_ED",
    )
    .addHelpText('after', examples({ 'A query of 128 numbers': 'ucr-ed Data.txt Query.txt 128' }))
    .action(run);
