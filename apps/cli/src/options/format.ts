import { Option } from 'commander';
import { group } from './group.js';

export interface FormatFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

const json = () => new Option('--json', 'print the result as JSON');

export const jsonOption = group('Output', () => [json()]);

export const formatOptions = group('Output', () => [
  json(),
  new Option('--csv', 'print the result as CSV').conflicts('json'),
]);
