import { count, type Row, type Table } from '../../table.js';
import { caseNames, type Cell, JOBS, LENGTH } from './sweep.js';

const OUTLIERS = 20;

/** The times of a sweep, and those that are farthest above plain DTW's. */
export function sweepTables(cells: readonly Cell[], place: string): Table[] {
  const times = caseNames.map((name) => {
    const own = cells.filter((cell) => cell.name === name);
    const columns = own.map(({ job, size, seconds }) => [`${job} ${count(size)}`, 1000 * seconds]);
    return { Case: name, ...Object.fromEntries(columns) } as Row;
  });
  const overDtw = ({ job, size, seconds }: Cell) =>
    seconds /
    cells.find((cell) => cell.name === 'dtw' && cell.job === job && cell.size === size)!.seconds;
  const largest = Object.keys(JOBS).flatMap((job) =>
    caseNames.map((name) => cells.findLast((cell) => cell.name === name && cell.job === job)!),
  );
  const outliers = largest.sort((a, b) => overDtw(b) - overDtw(a)).slice(0, OUTLIERS);
  return [
    {
      title: `Every measure and space ${place}`,
      note: `Milliseconds on one thread, warm, with default options. The size is the length of a pair, the
        length of a stream with a query of ${LENGTH}, or a number of series of ${LENGTH}; nearest has 4 queries.
        An empty cell would have taken many seconds.`,
      rows: times,
    },
    {
      title: `The slowest beside DTW ${place}`,
      note: 'At the largest size that ran. DTW on numbers is pruned in a search and in nearest.',
      rows: outliers.map((cell) => ({
        Case: cell.name,
        Job: `${cell.job} ${count(cell.size)}`,
        ms: 1000 * cell.seconds,
        'Times DTW': overDtw(cell),
      })),
    },
  ];
}
