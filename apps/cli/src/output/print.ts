import { once } from 'node:events';
import { styleText } from 'node:util';

/** A file's name or contents must not be able to steer the terminal. */
export const printable = (text: string) => text.replace(/\p{Cc}/gu, '\ufffd');

/** To standard output, at the pace of its reader. */
export async function print(content: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(content)) await once(process.stdout, 'drain');
}

/** A cluster's address may be given where something else belongs, and then be quoted. */
export const withoutPasswords = (text: string) => text.replace(/(rediss?:\/+).*@/gi, '$1***@');

/** One line on standard error. */
export function note(text: string): void {
  process.stderr.write(`tswarp: ${printable(withoutPasswords(text))}\n`);
}

export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const bold = (text: string) => styleText('bold', text);
export const dim = (text: string) => styleText('dim', text);
export const cyan = (text: string) => styleText('cyan', text);
