import { Option } from 'commander';
import * as values from './values.js';

export const overlapOption = () =>
  new Option(
    '--overlap <share>',
    'how much of a match may lie in a better one (default: 0)',
  ).argParser(values.number);
