import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const bin = fileURLToPath(new URL('../bin/tswarp.js', import.meta.url));

/** A folder to run commands in, removed after the file's tests. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'tswarp-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Runs a shell script in which `tswarp` is the built command. */
  const shell = (script) =>
    new Promise<{ code; stdout; stderr }>((resolve) => {
      const env = { ...process.env, NODE: process.execPath, BIN: bin };
      const full = `set -eo pipefail; tswarp() { "$NODE" "$BIN" "$@"; }\n${script}`;
      execFile('bash', ['-c', full], { cwd: folder, env }, (error, stdout, stderr) =>
        resolve({ code: error ? error.code : 0, stdout, stderr }),
      );
    });

  async function json(script) {
    const { code, stdout, stderr } = await shell(`${script} --json`);
    if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  const save = (name, content) => writeFileSync(join(folder, name), content);
  return { folder, shell, json, save };
}
