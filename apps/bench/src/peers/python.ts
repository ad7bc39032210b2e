// One interpreter serves a whole run, since importing and compiling take longer than the jobs.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Timed } from '../timing.js';
import type { Peers } from './peers.js';

/** The libraries that have DTW between whole series. */
export const DTW_LIBRARIES = ['aeon', 'tslearn', 'wildboar', 'dtaidistance'];

export interface PythonJob {
  library: string;
  /** A key of the library's table in python/libraries.py. */
  job: string;
  /** Two collections. A job on single series takes the first of each. */
  inputs: (readonly Float64Array[])[];
  parameters?: object;
  /** The calls that make up one timed run. */
  calls?: number;
}

type Ask = (request: object) => Promise<{ seconds: number; missing?: string }>;

const SCRIPT = fileURLToPath(new URL('../../python/serve.py', import.meta.url));
const interpreters = new WeakMap<Peers, Ask>();

function start(peers: Peers, program: string): Ask {
  const child = spawn(program, ['-B', '-Wignore', SCRIPT], { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  // Both end the replies, which is reported below.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  peers.onClose(() => child.stdin.end());
  return async (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const reply = await replies.next();
    if (!reply.done) return JSON.parse(reply.value) as ReturnType<Ask>;
    interpreters.delete(peers);
    throw new Error(`${program} ended without an answer`);
  };
}

export async function python(
  peers: Peers,
  { inputs, parameters = {}, calls = 1, ...names }: PythonJob,
): Promise<Timed<Float64Array> | undefined> {
  const { settings } = peers;
  const program = peers.find('python/bin/python');
  if (!program) return undefined;
  if (!existsSync(SCRIPT)) return settings.missing('python/serve.py, which a bundle lacks');
  const files = inputs.map((series) => ({ path: peers.rawFile(series), rows: series.length }));
  const request = { ...names, files, parameters, calls, patience: settings.patience };
  return peers.cached(request, async () => {
    if (!interpreters.has(peers)) interpreters.set(peers, start(peers, program));
    const reply = await interpreters.get(peers)!({ ...request, out: peers.answerFile });
    if (reply.missing) return settings.missing(`Python's ${names.library} (${reply.missing})`);
    return { seconds: reply.seconds, answer: peers.takeAnswer() };
  });
}
