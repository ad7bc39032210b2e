// Fails if a package imports from its own row or a later one, or reaches past another's exports.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const ORDER = [
  'core',
  'js-backend',
  'workers',
  'wasm-backend',
  'webgpu-backend',
  'representations',
  'lie-groups',
  'measures',
  'lower-bounds',
  'search',
  'indexing',
  'segmentation',
  'learning',
  'datasets',
  'plot',
  'distributed',
  'conformance',
];

function* faults(root, rank) {
  if (rank < 0) yield `${root} has no place in the order`;
  const sources = readdirSync(join(root, 'src'), { recursive: true });
  for (const file of sources.filter((name) => name.endsWith('.ts'))) {
    const path = join(root, 'src', file);
    for (const { fileName } of ts.preProcessFile(readFileSync(path, 'utf8')).importedFiles) {
      const [, name] = /^@tswarp\/([^/]+)/.exec(fileName) ?? [];
      const isLater = name && !ORDER.slice(0, rank).includes(name);
      const escapes =
        fileName.startsWith('.') && relative(root, join(dirname(path), fileName)).startsWith('..');
      if (isLater || escapes) yield `${path} may not import ${fileName}`;
    }
  }
}

const found = ['packages', 'apps'].flatMap((group) =>
  readdirSync(group)
    .filter((name) => existsSync(join(group, name, 'src')))
    .flatMap((name) => [
      ...faults(join(group, name), group === 'apps' ? ORDER.length : ORDER.indexOf(name)),
    ]),
);
for (const fault of found) console.error(fault);
process.exitCode = found.length > 0 ? 1 : 0;
