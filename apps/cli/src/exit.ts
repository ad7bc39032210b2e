// The ways in which the process ends, other than with a result.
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

let lingering: Promise<unknown> | undefined;

/** For interruptible work that needs a moment to tidy up. Ctrl-C waits for it, but not a second one. */
export async function lingerFor<T>(work: Promise<T>): Promise<T> {
  try {
    return await (lingering = work);
  } finally {
    lingering = undefined;
  }
}

/** For a service, which ends by itself once it is told to. */
export const nextSignal = () =>
  new Promise<void>((resolve) => SIGNALS.forEach((name) => process.once(name, () => resolve())));

/**
 * For work that must tidy up on Ctrl-C, which it does in listeners for `abort`.
 * Other work installs no handler, so that the system ends it at once, whatever it is computing.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  function release(): void {
    process.off('exit', abort);
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  function interrupt(name: NodeJS.Signals): void {
    abort();
    clearProgress();
    release();
    // Dying of the signal tells a calling shell to stop its loop too.
    const die = () => process.kill(process.pid, name);
    if (lingering && name === 'SIGINT') lingering.then(die, die);
    else die();
  }
  process.on('exit', abort);
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    release();
  }
}
