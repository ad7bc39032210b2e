// BullMQ keeps only the message of a failed job, so the message carries the kind.
import { BackendError, InputError } from '@tswarp/core';

const REFUSED = 'refused: ';

export const isRefusal = (reason: string) => reason.startsWith(REFUSED);

export const reasonFor = (error: unknown): string =>
  (error instanceof InputError ? REFUSED : '') + (error as Error).message;

export const errorFor = (reason: string): Error =>
  isRefusal(reason)
    ? new InputError(reason.slice(REFUSED.length))
    : new BackendError(`a shard failed on every attempt: ${reason}`);
