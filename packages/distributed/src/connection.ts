import { isIP } from 'node:net';
import { BackendError, checkOption, InputError } from '@tswarp/core';
import { Redis, type RedisOptions } from 'ioredis';

/** The queue's name changes with the format of its jobs. */
export const QUEUE = 'tswarp-1';

export interface Server {
  redis: Redis;
  /** Its address without any credentials, for messages. */
  name: string;
}

function partsOf(text: string) {
  try {
    const url = new URL(text);
    const isValid =
      /^rediss?:$/.test(url.protocol) &&
      url.hostname &&
      /^(\/\d*)?$/.test(url.pathname + url.search + url.hash);
    const [username, password] = [url.username, url.password].map(decodeURIComponent);
    if (isValid) return { url, username, password };
  } catch {
    // Its error would quote the password.
  }
  throw new InputError(
    "the cluster's address must be redis://[user:password@]host[:port][/database], or rediss:// for TLS; percent-encode special characters in a password",
  );
}

function parseAddress(text: string): { name: string; options: RedisOptions } {
  const { url, username, password } = partsOf(text);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    name: `${url.protocol}//${url.host}${url.pathname}`,
    options: {
      host,
      port: Number(url.port || 6379),
      db: Number(url.pathname.slice(1)),
      username,
      password: password || process.env.TSWARP_CLUSTER_PASSWORD,
      ...(url.protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
    },
  };
}

/** Only the message is kept: an error of the Redis client holds the command, password and all. */
export const serverFault = ({ name }: Pick<Server, 'name'>, error: unknown) =>
  new BackendError(`${name}: ${(error as Error).message || (error as NodeJS.ErrnoException).code}`);

export function checkSeconds(name: string, seconds: number): void {
  const isValid = typeof seconds === 'number' && seconds > 0 && seconds <= 1e6;
  checkOption(isValid, name, 'a number of seconds above 0, up to 1000000', seconds);
}

/** Commands wait while the connection is down, so whoever must not hang sets a time. */
export async function within<T>(seconds: number, request: Promise<T>): Promise<T> {
  let timer;
  const late = new Promise<never>((_, reject) => {
    const giveUp = () => reject(new Error(`it has not answered for ${seconds} s`));
    // After a busy spell, an answer that has arrived meanwhile goes first.
    timer = setTimeout(() => setImmediate(giveUp), 1000 * seconds);
  });
  try {
    return await Promise.race([request, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** The first attempt must succeed; after that, the client reconnects by itself. */
export async function connectTo(address: string, seconds: number): Promise<Server> {
  const { name, options } = parseAddress(address);
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
  });
  const failed = new Promise((_, reject) => redis.on('error', reject));
  try {
    await within(seconds, Promise.race([failed, redis.connect()]));
    return { redis, name };
  } catch (error) {
    redis.disconnect();
    throw serverFault({ name }, error);
  }
}
