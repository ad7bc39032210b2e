import { about } from '../bytes.js';
import type { Contents, Format } from '../dataset.js';
import { MemoryScratch } from '../scratch.js';
import { tableContents } from '../text/contents.js';
import { readFlat } from '../text/flat.js';
import { findLayout } from '../text/layout.js';
import { Table } from '../text/table.js';

/** Plain numbers, and tables with any usual separator. */
export const text: Format = {
  name: 'text',
  extensions: [],
  async read(bytes, options) {
    const layout = await findLayout(bytes, options);
    const { titles, separator } = layout;
    const scratch = options.scratch ?? new MemoryScratch();
    const contents: Contents =
      options.flat || layout.isOneLine
        ? { columns: [await readFlat(bytes, layout, scratch, options)] }
        : tableContents(bytes, await new Table(bytes, layout, scratch).read(options), options);
    const skipped = about(
      bytes,
      `skipped ${titles} line${titles === 1 ? '' : 's'} of text above the numbers`,
    );
    const notes = [
      ...(titles > 0 ? [skipped] : []),
      ...(layout.notes ?? []),
      ...(contents.notes ?? []),
    ];
    return { ...contents, separator, notes };
  },
};
