import { execFile } from 'node:child_process';
import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Match } from '@tswarp/core';

const BLOCK = 2 ** 20;
const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

export interface Timing {
  /** Of the whole process. */
  seconds: number;
  megabytes: number;
  result: { matches: Match[]; seconds: { read: number; compute: number } };
}

/** A folder in which the command runs. */
export class Desk {
  readonly program: string;
  readonly folder: string;

  constructor(program: string, folder: string) {
    this.program = program;
    this.folder = folder;
  }

  /** Uniform steps from a xorshift generator: normal ones would take minutes to draw. */
  writeWalk(name: string, length: number, seed: number): void {
    const descriptor = openSync(join(this.folder, name), 'w');
    const block = new Float32Array(BLOCK);
    const walker = { state: Math.imul(seed, 0x9e3779b9), level: 0 };
    for (let done = 0; done < length; done += BLOCK) {
      stroll(walker, block);
      writeFileSync(descriptor, block.subarray(0, length - done));
    }
    fsyncSync(descriptor);
    closeSync(descriptor);
  }

  async run(command: string): Promise<Timing> {
    const words = ['--import', TELL_PEAK, this.program, ...command.split(' '), '--json'];
    const began = performance.now();
    const options = { cwd: this.folder, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
    const { stdout, stderr } = await promisify(execFile)(process.execPath, words, options);
    const seconds = (performance.now() - began) / 1000;
    const megabytes = (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
    return { seconds, megabytes, result: JSON.parse(stdout) as Timing['result'] };
  }
}

function stroll(walker: { state: number; level: number }, into: Float32Array): void {
  let { state, level } = walker;
  for (let i = 0; i < into.length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    into[i] = level += state / 2 ** 31;
  }
  Object.assign(walker, { state, level });
}
