// The script of a worker's second process. A bundler must emit it as compute.js, beside the rest.
import type { Reply, Request } from './compute-process.js';
import { reasonFor } from './failures.js';
import { ShardRunner } from './shard-runner.js';

let runner: ShardRunner;

function serve(request: Request): Promise<string> {
  if ('order' in request) return runner.run(request.order);
  runner = new ShardRunner(request.settings);
  return runner.start();
}

const reply = (message: Reply) => void process.send!(message);

process.on('message', (request: Request) => {
  serve(request).then(
    (text) => reply({ text }),
    (error: unknown) => reply({ reason: reasonFor(error) }),
  );
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
// Ctrl-C reaches the whole group, and the parent wants to hand its shard back first.
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => {});
