import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';

export interface PeerSettings {
  folder?: string;
  cache: boolean;
  /** The seconds for which a short job is repeated. */
  patience: number;
  missing(what: string): undefined;
}

const digest = (content: string | Uint8Array) => createHash('sha1').update(content).digest('hex');

/** The peers' folder, and the scratch files through which they get their input. */
export class Peers {
  readonly settings: PeerSettings;
  private readonly scratch = mkdtempSync(join(tmpdir(), 'tswarp-bench-'));
  private readonly closers: (() => void)[] = [];

  constructor(settings: PeerSettings) {
    this.settings = settings;
  }

  /** The path of a program, or undefined after an announcement. */
  find(program: string): string | undefined {
    const { folder } = this.settings;
    const path = folder && resolve(folder, program);
    if (path && existsSync(path)) return path;
    return this.settings.missing(`${program} in the --peers folder`);
  }

  /** Equal samples share one file. */
  textFile(samples: Float64Array): string {
    return this.file(bytesOf([samples]), '.txt', () => `${samples.join('\n')}\n`);
  }

  rawFile(series: readonly Float64Array[]): string {
    const bytes = bytesOf(series);
    return this.file(bytes, '.f64', () => bytes);
  }

  /** Where a peer writes its answer, as raw float64. */
  get answerFile(): string {
    return join(this.scratch, 'answer.f64');
  }

  takeAnswer(): Float64Array {
    const { buffer } = new Uint8Array(readFileSync(this.answerFile));
    rmSync(this.answerFile);
    return new Float64Array(buffer);
  }

  /** Under `--cache`, runs a job only once. Scratch files count by their content. */
  async cached<T>(job: unknown, run: () => T | Promise<T>): Promise<T> {
    const { folder, cache, patience } = this.settings;
    if (!folder || !cache) return run();
    const scratch = JSON.stringify(this.scratch).slice(1, -1);
    const key = digest(JSON.stringify([job, patience]).replaceAll(scratch, ''));
    const path = join(folder, 'cache', key);
    if (existsSync(path)) return deserialize(readFileSync(path)) as T;
    const result = await run();
    mkdirSync(dirname(path), { recursive: true });
    if (result !== undefined) writeFileSync(path, serialize(result));
    return result;
  }

  onClose(close: () => void): void {
    this.closers.push(close);
  }

  close(): void {
    for (const close of this.closers.splice(0)) close();
    rmSync(this.scratch, { recursive: true, force: true });
  }

  private file(bytes: Uint8Array, extension: string, content: () => string | Uint8Array): string {
    const path = join(this.scratch, digest(bytes) + extension);
    if (!existsSync(path)) writeFileSync(path, content());
    return path;
  }
}

const bytesOf = (series: readonly Float64Array[]) =>
  Buffer.concat(series.map((one) => new Uint8Array(one.buffer, one.byteOffset, one.byteLength)));
