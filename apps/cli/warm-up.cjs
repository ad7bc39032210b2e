// Runs the usual commands on small files, and saves the code that V8 compiled for them.
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const path = require('node:path');
const { run, SAVED_CODE, script } = require('./bin/script.js');

const COMMANDS = [
  'search a.txt b.txt --threads 1',
  'search a.csv b.txt --measure euclidean --top 3 --threads 1 --json',
  'profile a.txt b.txt --threads 1 --out c.npy',
  'search c.npy b.txt --top 3 --threads 1 --csv',
  'distance a.txt b.txt',
];

const folder = mkdtempSync(path.join(tmpdir(), 'tswarp-build-'));
const wave = (length, rate) => Array.from({ length }, (_, i) => Math.sin(i * i * rate));
const rows = wave(2000, 0.37).map((value, i) => `${i / 10},${value}`);
process.chdir(folder);
writeFileSync('a.txt', wave(2000, 0.37).join('\n'));
writeFileSync('a.csv', ['time,value', ...rows].join('\n'));
writeFileSync('b.txt', wave(128, 0.11).join('\n'));

async function warmUp() {
  for (const command of COMMANDS) {
    process.argv.splice(2, Infinity, ...command.split(' '));
    await run().finished;
  }
  writeFileSync(SAVED_CODE, script.createCachedData());
}

void warmUp().finally(() => {
  process.chdir(__dirname);
  rmSync(folder, { recursive: true });
});
