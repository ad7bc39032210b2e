// The UCR programs parse text while they search, and report one time for both.
import { execFileSync } from 'node:child_process';
import { fastest, type Timed } from '../timing.js';
import type { Peers } from './peers.js';

export interface BestMatch {
  start: number;
  distance: number;
}

export const PARSING_NOTE = `The UCR programs' times are their own, less the time that UCR_ED takes
  on the same file with a query of two points: parsing and next to no search, which errs in their
  favour.`;

/** The parse time is taken out of many others, so it gets more tries. */
const PARSING_PATIENCE = 5;

const parseTimes = new Map<string, number>();

function run(program: string, parameters: string[]): Timed<BestMatch> {
  const output = execFileSync(program, parameters, { encoding: 'utf8', stdio: 'pipe' });
  const field = (name: string) => {
    const value = Number(new RegExp(`^${name} : (\\S+)`, 'm').exec(output)?.[1]);
    if (Number.isNaN(value)) throw new Error(`${program} printed no "${name}": ${output}`);
    return value;
  };
  const answer = { start: field('Location'), distance: field('Distance') };
  return { seconds: field('Total Execution Time'), answer };
}

/** The seconds that the UCR programs spend parsing a text file. */
export async function parseTime(peers: Peers, file: string): Promise<number | undefined> {
  const program = peers.find('bin/UCR_ED');
  if (!program || parseTimes.has(file)) return parseTimes.get(file);
  const parameters = [file, peers.textFile(Float64Array.of(0, 1)), '2'];
  const { seconds } = await peers.cached([program, parameters], () =>
    fastest(PARSING_PATIENCE * peers.settings.patience, () => run(program, parameters)),
  );
  parseTimes.set(file, seconds);
  return seconds;
}

/** The best z-normalised match. `share` is the warping window, for the programs that have one. */
export async function ucrSearch(
  peers: Peers,
  name: 'UCR_MON' | 'UCR_ED',
  { stream, query, share }: { stream: Float64Array; query: Float64Array; share?: number },
): Promise<Timed<BestMatch> | undefined> {
  const program = peers.find(`bin/${name}`);
  if (!program) return undefined;
  const file = peers.textFile(stream);
  const parsing = await parseTime(peers, file);
  if (parsing === undefined) return undefined;
  const parameters = [file, peers.textFile(query), query.length, share ?? []].flat().map(String);
  const { seconds, answer } = await peers.cached([program, parameters], () =>
    fastest(peers.settings.patience + parsing, () => run(program, parameters)),
  );
  // On a noisy machine the difference can vanish; the peer then gets the benefit of the doubt.
  return { seconds: Math.max(seconds - parsing, 1e-6), answer };
}
