import { refusal } from '../bytes.js';
import type { Format } from '../dataset.js';

const CONVERT = 'save it as CSV or .npy';

const refused = (name: string, extensions: string[], magic?: RegExp, fix = CONVERT): Format => ({
  name,
  extensions,
  magic,
  read: (bytes) => Promise.reject(refusal(bytes, `${name} files cannot be read; ${fix}`)),
});

/** Known by sight, so that none is ever taken for a table of numbers. */
export const unsupported: readonly Format[] = [
  refused('spreadsheet', ['.xlsx', '.xlsm', '.xls', '.ods']),
  refused('zip', ['.zip', '.npz'], undefined, 'unpack it first'),
  // oxlint-disable-next-line no-control-regex
  refused('gzip', ['.gz'], /^\x1f\x8b/, 'unpack it first, or pipe it in through zcat'),
  refused('Parquet', ['.parquet'], /^PAR1[^\s\w,;]/),
  refused('Arrow', ['.arrow', '.arrows', '.feather'], /^(ARROW1|\xff{4})/),
  refused('WAV', ['.wav'], /^RIFF.{4}WAVE/s),
  refused('EDF', ['.edf', '.bdf']),
  refused('JSON', ['.json', '.jsonl', '.ndjson'], /^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[[{\d-])/),
  refused('HDF5 and MATLAB', ['.h5', '.hdf5', '.mat'], /^\x89HDF/),
];

/** Formats that only `readCollection` reads. */
export const collections: readonly Format[] = ['ts', 'arff'].map((name) => ({
  name,
  extensions: [`.${name}`],
  magic: name === 'ts' ? /^@problemName/i : /^@relation\s/i,
  read: (bytes) =>
    Promise.reject(refusal(bytes, 'it is a collection of series, where one recording is needed')),
}));
