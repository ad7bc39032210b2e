// What a column's name says about it.

export const wordsOf = (name: string) =>
  name
    .replace(/[[(].*?[\])]/g, ' ')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d#]+/gu) ?? [];

const TIME = /^(?:time|timestamps?|date|datetime|unixtime|zeit|zeitstempel|datum|fecha|temps)$/;
const QUALIFIER =
  /^(?:stamp|unix|epoch|utc|local|in|[mnuµ]?s|[mnu]?secs?|(?:milli|micro|nano)?seconds|min|h)$/;
const TIME_LIKE =
  /^(?:t|ts|times|epoch|elapsed|year|month|day|hours?|minutes|[mnu]s|millis|micros|secs?|(?:milli|micro|nano)?seconds?)$/;
const INDEX = /^(?:#|n|i|no|nr|id|idx|index|row|samples?|frame|step|tick|seq|counter|unnamed)$/;

/** The name says that the column is the time, and nothing else: "Time (s)", "timestamp_ms". */
export function namesTime(name: string): boolean {
  const words = wordsOf(name);
  return (
    words.some((word) => TIME.test(word)) &&
    words.every((word) => TIME.test(word) || QUALIFIER.test(word))
  );
}

/** It is the time if its values never fall: "t" may be a temperature, "lap time" a result. */
export const suggestsTime = (name: string) =>
  wordsOf(name).some((word) => TIME.test(word) || TIME_LIKE.test(word));

export const suggestsIndex = (name: string) => INDEX.test(wordsOf(name).at(-1) ?? '');

/** What pandas and R call the index that they write. */
export const namesIndex = (name: string) => /^(?:|Unnamed: 0|__index_level_0__)$/.test(name);
