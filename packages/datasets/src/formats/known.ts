// Every format but text, with what tells it. A parser is loaded when a file needs it.
/* oxlint-disable no-control-regex */
import { refusal } from '../bytes.js';
import type { Format } from '../dataset.js';
import { npy } from './npy.js';
import { f32, f64 } from './raw.js';

const lazy = (
  name: string,
  extensions: string[],
  load: () => Promise<Pick<Format, 'read'>>,
  magic?: RegExp,
): Format => ({
  name,
  extensions,
  magic,
  read: async (bytes, options) => (await load()).read(bytes, options),
});

const refused = (name: string, extensions: string[], cause: string, magic?: RegExp): Format => ({
  name,
  extensions,
  magic,
  isRefused: true,
  read: (bytes) => Promise.reject(refusal(bytes, cause)),
});

const COLLECTION = 'it is a collection of series, where one recording is needed';

export const gzip = refused('gzip', [], 'it is packed twice; unpack it first', /^\x1f\x8b/);

export const FORMATS: readonly Format[] = [
  npy,
  f32,
  f64,
  gzip,
  lazy('wfdb', ['.hea'], async () => (await import('./wfdb.js')).wfdb),
  lazy('wfdb-annotations', ['.atr'], () => import('./wfdb-annotations.js')),
  lazy(
    'edf',
    ['.edf', '.bdf'],
    () => import('./edf.js'),
    /^(?:0 {7}.{160}(?:\d\d\.\d\d\.\d\d){2}|\xffBIOSEMI)/s,
  ),
  lazy('wav', ['.wav'], () => import('./wav.js'), /^(?:RIF[FX]|RF64).{4}WAVE/s),
  lazy('parquet', ['.parquet', '.pq'], () => import('./parquet.js'), /^PAR1[^\s\w,;]/),
  lazy(
    'arrow',
    ['.arrow', '.arrows', '.feather'],
    () => import('./arrow.js'),
    /^(?:ARROW1|\xff{4})/,
  ),
  lazy(
    'xlsx',
    ['.xlsx', '.xlsm'],
    () => import('./xlsx.js'),
    /^PK\x03\x04.{26}(?:\[Content_Types|_rels\/|docProps\/|xl\/)/s,
  ),
  lazy(
    'json',
    ['.json', '.jsonl', '.ndjson'],
    () => import('./json.js'),
    /^(?:\xef\xbb\xbf)?\s*(?:\{\s*"|\[\s*(?:[[{]|null|NaN|[\d.eE+-]+\s*,))/,
  ),
  lazy('opensim', ['.sto', '.mot'], () => import('./opensim.js'), /^endheader\s*$/m),
  refused('ts', ['.ts'], COLLECTION, /^@problemName/im),
  refused('arff', ['.arff'], COLLECTION, /^@relation\s/im),
  // Known by sight, so that none is ever taken for a table of numbers.
  refused(
    'xls',
    ['.xls', '.ods'],
    '.xls and .ods files cannot be read; save it as .xlsx or CSV',
    /^\xd0\xcf\x11\xe0/,
  ),
  refused('zip', ['.zip', '.npz', '.tar', '.tgz'], 'archives cannot be read; unpack it first'),
  refused(
    'hdf5',
    ['.h5', '.hdf5', '.mat'],
    'HDF5 and MATLAB files cannot be read; save it as CSV or .npy',
    /^\x89HDF/,
  ),
];
