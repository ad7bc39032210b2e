import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from './support.ts';

const { folder, shell, save } = workspace();
symlinkSync(
  fileURLToPath(new URL('../node_modules', import.meta.url)),
  join(folder, 'node_modules'),
);

test.each(['command-line.md', 'files.md', 'collections.md', 'scale.md'])(
  'the examples of %s run',
  async (page) => {
    const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
    const examples = [...text.matchAll(/^```(sh|js)\n(.*?)^```/gms)];
    expect(examples.length).toBeGreaterThan(1);
    for (const [, language, code] of examples) {
      if (language === 'js') save('example.mjs', code);
      const result = await shell(language === 'js' ? '"$NODE" example.mjs' : code);
      expect(result.code, code + result.stderr).toBe(0);
    }
  },
);
