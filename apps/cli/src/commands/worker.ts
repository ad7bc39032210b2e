import { Command } from 'commander';
import { nextSignal } from '../exit.js';
import { type BackendFlags, backendOptions } from '../options/backend.js';
import { hardwareOf } from '../options/cluster.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import { counted, note } from '../output/print.js';

interface Flags extends BackendFlags {
  readonly cluster: string;
  readonly root: string;
}

async function run(flags: Flags) {
  const { startWorker } = await import('@tswarp/distributed');
  const options = { root: flags.root, ...hardwareOf(flags), onNote: note };
  const worker = await startWorker(flags.cluster, options);
  const stopped = nextSignal();
  const { server, root, backend, threads } = worker;
  note(`serving ${server} from ${root}, on ${backend} with ${counted(threads, 'thread')}`);
  await stopped;
  await worker.close();
}

export const workerCommand = () =>
  withGroups(
    new Command('worker')
      .description("run shards of other machines' searches, segmentations and matrices")
      .requiredOption('--cluster <url>', 'the Redis or Valkey server: redis://… or rediss://…')
      .requiredOption('--root <folder>', 'the shared folder; nothing outside it is read'),
    backendOptions,
  )
    .addHelpText(
      'after',
      examples({
        'On each machine': 'worker --cluster redis://queue:6379 --root /data',
        'Then, on any of them': 'search /data/year.f32 query.csv --cluster redis://queue:6379',
      }),
    )
    .action(run);
