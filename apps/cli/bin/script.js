// Loads the bundle with the code that the build saved for it. Any other Node compiles it afresh.
const { existsSync, readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { Script } = require('node:vm');

const filename = path.join(__dirname, '../dist/main.js');
const SAVED_CODE = `${filename}.${process.platform}-${process.arch}-${process.version}.bin`;

const source = `(function (module, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
const cachedData = existsSync(SAVED_CODE) ? readFileSync(SAVED_CODE) : undefined;
const script = new Script(source, { filename, cachedData });

function run() {
  const bundle = {};
  script.runInThisContext()(bundle, createRequire(filename), filename);
  return bundle.exports;
}

module.exports = { run, SAVED_CODE, script };
