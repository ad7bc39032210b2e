// Two things that BullMQ does not tell another process: which workers are alive, and that an
// active job is no longer wanted. Both are keys that expire.
import type { Redis } from 'ioredis';
import { QUEUE } from './connection.js';

export const BEAT_MILLISECONDS = 250;
const LIFE_SECONDS = 3;
const WORKERS = `${QUEUE}:workers`;

const cancelKey = (id: string) => `${QUEUE}:cancelled:${id}`;

/** By the server's clock, since those of the machines may differ. */
const now = async (redis: Redis) => Number((await redis.time())[0]);

export async function announce(redis: Redis, worker: string): Promise<void> {
  const time = await now(redis);
  await redis
    .multi()
    .zadd(WORKERS, time, worker)
    .zremrangebyscore(WORKERS, 0, time - LIFE_SECONDS - 1)
    .expire(WORKERS, LIFE_SECONDS)
    .exec();
}

export const withdraw = (redis: Redis, worker: string) => redis.zrem(WORKERS, worker);

export const countWorkers = async (redis: Redis) =>
  redis.zcount(WORKERS, (await now(redis)) - LIFE_SECONDS, '+inf');

export const cancel = (redis: Redis, id: string) =>
  redis.set(cancelKey(id), 1, 'PX', 4 * BEAT_MILLISECONDS);

/** The request is used up by the asking. */
export const takeCancellation = async (redis: Redis, id: string) =>
  (await redis.del(cancelKey(id))) > 0;
