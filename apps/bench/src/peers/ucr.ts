// The UCR programs must time parsing apart: on easy queries, its noise alone exceeds their search.
import { execFileSync } from 'node:child_process';
import { fastest, type Timed } from '../timing.js';
import type { Peers } from './peers.js';

export interface BestMatch {
  start: number;
  distance: number;
}

export const PARSING_NOTE = "The UCR programs' times are their own, with the stream in memory.";

/** Parsing takes most of a run, so these programs get longer for their tries. */
const PATIENCE = 4;

function run(program: string, parameters: string[]) {
  const output = execFileSync(program, parameters, { encoding: 'utf8', stdio: 'pipe' });
  return (name: string) => {
    const value = Number(new RegExp(`^${name} : (\\S+)`, 'm').exec(output)?.[1]);
    if (Number.isNaN(value)) throw new Error(`${program} printed no "${name}": ${output}`);
    return value;
  };
}

/** The seconds that the UCR programs spend parsing a text file. */
export async function parseTime(peers: Peers, file: string): Promise<number | undefined> {
  const program = peers.find('bin/UCR_ED');
  if (!program) return undefined;
  const parameters = [file, peers.textFile(Float64Array.of(0, 1)), '2'];
  const { seconds } = await fastest(PATIENCE * peers.settings.patience, () => ({
    seconds: run(program, parameters)('Parsing Time'),
    answer: undefined,
  }));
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
  const files = [peers.textFile(stream), peers.textFile(query)];
  const parameters = [...files, query.length, share ?? []].flat().map(String);
  return peers.cached([program, parameters], () =>
    fastest(PATIENCE * peers.settings.patience, () => {
      const field = run(program, parameters);
      // A program without this field has parsed on its search's clock.
      field('Parsing Time');
      const answer = { start: field('Location'), distance: field('Distance') };
      return { seconds: field('Total Execution Time'), answer };
    }),
  );
}
