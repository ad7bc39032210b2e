import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { averageCommand } from './commands/average.js';
import { classifyCommand } from './commands/classify.js';
import { clusterCommand } from './commands/cluster.js';
import { demoCommand } from './commands/demo.js';
import { distanceCommand } from './commands/distance.js';
import { generateCommand } from './commands/generate.js';
import { indexCommand } from './commands/index.js';
import { infoCommand } from './commands/info.js';
import { matrixCommand } from './commands/matrix.js';
import { nearestCommand } from './commands/nearest.js';
import { profileCommand } from './commands/profile.js';
import { searchCommand } from './commands/search.js';
import { segmentCommand } from './commands/segment.js';
import { ucrDtwCommand } from './commands/ucr-dtw.js';
import { ucrEdCommand } from './commands/ucr-ed.js';
import { watchCommand } from './commands/watch.js';
import { workerCommand } from './commands/worker.js';
import { endQuietlyOnClosedPipe, toTheEnd } from './exit.js';
import { leaveCluster } from './options/cluster.js';
import { examples } from './options/help.js';
import { withoutPasswords } from './output/print.js';

const COMMANDS = [
  searchCommand,
  profileCommand,
  distanceCommand,
  matrixCommand,
  segmentCommand,
  watchCommand,
  nearestCommand,
  indexCommand,
  classifyCommand,
  clusterCommand,
  averageCommand,
  workerCommand,
  infoCommand,
  demoCommand,
  generateCommand,
  ucrDtwCommand,
  ucrEdCommand,
];

const program = new Command('tswarp')
  .description('Find a shape in a time series, exactly, on SIMD, threads and the GPU.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (text, write) =>
      write(
        `tswarp: ${withoutPasswords(text)
          .replace(/^error: /, '')
          .replace(/^too many arguments for '(?:search|profile|segment)'.*/, '$& Quote a glob.')
          .replace('\n(', ' (')}`,
      ),
  })
  .addHelpText(
    'after',
    examples({
      'See it work': 'demo',
      'The five best matches of a query': 'search recording.csv query.csv --top 5',
      "A command's options": 'search --help',
    }),
  );

for (const create of COMMANDS) program.addCommand(create().copyInheritedSettings(program));

endQuietlyOnClosedPipe();
export const finished = toTheEnd(program.parseAsync().finally(leaveCluster));
