// The ways in which the process ends, other than with a result.
import { setMaxListeners } from 'node:events';
import { BackendError, InputError } from '@tswarp/core';
import { CommanderError } from 'commander';
import { clearProgress } from './output/progress.js';
import { note } from './output/print.js';

const [FAILURE, BAD_INPUT] = [1, 2];
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function reportFailure(error: unknown): void {
  clearProgress();
  if (error instanceof CommanderError) {
    // It has printed its message, or the help.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    return;
  }
  process.exitCode = error instanceof InputError ? BAD_INPUT : FAILURE;
  const isExpected =
    error instanceof InputError ||
    error instanceof BackendError ||
    (error instanceof Error && 'syscall' in error);
  // Anything else is a fault of ours, and its stack belongs in a bug report.
  if (isExpected) note(error.message);
  else console.error(error);
}

/** Node ends a process that has nothing left to wait for, and would call that a success. */
export async function toTheEnd(command: Promise<unknown>): Promise<void> {
  const stall = () => reportFailure(new Error('the command stopped before its end'));
  process.once('beforeExit', stall);
  await command.catch(reportFailure);
  process.off('beforeExit', stall);
}

/** As in `tswarp generate walk | head`: the reader has all that it wants. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') reportFailure(error);
    process.exit();
  });
  process.stderr.on('error', () => {});
}

const stop = new AbortController();
const lingering = new Set<Promise<unknown>>();
let interruptibles = 0;

/** For interruptible work that needs a moment to tidy up. Ctrl-C waits for it, but not a second one. */
export async function lingerFor<T>(work: Promise<T>): Promise<T> {
  lingering.add(work);
  try {
    return await work;
  } finally {
    lingering.delete(work);
  }
}

/** Aborts all interruptible work, now and to come. Resolves when it has tidied up. */
export function abandonWork(): Promise<unknown> {
  stop.abort();
  return Promise.allSettled(lingering);
}

/** For a service, which ends by itself once it is told to. */
export const nextSignal = () =>
  new Promise<void>((resolve) => SIGNALS.forEach((name) => process.once(name, () => resolve())));

const abort = () => stop.abort();

function listen(method: 'on' | 'off'): void {
  process[method]('exit', abort);
  for (const name of SIGNALS) process[method](name, interrupt);
}

function interrupt(name: NodeJS.Signals): void {
  const tidied = abandonWork();
  clearProgress();
  listen('off');
  // Dying of the signal tells a calling shell to stop its loop too.
  const die = () => process.kill(process.pid, name);
  if (lingering.size > 0 && name === 'SIGINT') void tidied.then(die);
  else die();
}

/**
 * For work that must tidy up on Ctrl-C, which it does in listeners for `abort`.
 * Other work installs no handler, so that the system ends it at once, whatever it is computing.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  stop.signal.throwIfAborted();
  setMaxListeners(0, stop.signal);
  if (interruptibles++ === 0) listen('on');
  try {
    return await work(stop.signal);
  } finally {
    if (--interruptibles === 0) listen('off');
  }
}
