// What travels through Redis. It is data only: measures and spaces go by name, files by path.
import { createHash } from 'node:crypto';
import { InputError } from '@tswarp/core';
import { z } from 'zod';

/** Any number but NaN; zod's own refuses infinities. */
const extended = z.union([z.number(), z.literal([Infinity, -Infinity])]);
const place = z.int().min(0);
const samples = z.custom<Float64Array>(
  (value) => value instanceof Float64Array,
  'expected samples',
);
const channels = z.array(samples).min(1);

const reading = z
  .strictObject({
    columns: z.string(),
    space: z.enum(['real', 'rotation', 'pose']),
    quaternionOrder: z.enum(['wxyz', 'xyzw']),
    missing: z.number(),
    separator: z.string(),
    decimal: z.enum(['point', 'comma']),
    dateOrder: z.enum(['dmy', 'mdy', 'ymd']),
    header: z.boolean(),
    keepOrder: z.boolean(),
    flat: z.boolean(),
    sheet: z.string(),
    labels: z.enum(['first', 'last', 'none']),
    expected: z.strictObject({ isLabelled: z.boolean(), length: place }).partial(),
  })
  .partial();

const fingerprint = z.strictObject({ path: z.string(), size: place, digest: z.string() });

/** The first of its `files` is the one to open; a header's companions follow. */
const source = z.strictObject({ reading, files: z.array(fingerprint).min(1) });

/** The library judges their values, as it does for any caller. */
const options = z
  .strictObject({
    measure: z.string(),
    parameters: z.record(z.string(), z.union([extended, z.boolean(), z.string()]).optional()),
    window: z.union([
      extended,
      z.literal('none'),
      z.custom<`${number}%`>((v) => typeof v === 'string'),
    ]),
    itakura: extended,
    independent: z.boolean(),
    normalize: z.enum(['z', 'offset', 'none', 'mount', 'heading']),
    weights: z.array(z.number()).readonly(),
    top: extended,
    maxDistance: extended,
    maxScore: extended,
    overlap: z.number(),
    pruning: z.boolean(),
  })
  .partial();

const call = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('search'), options, query: channels }),
  z.strictObject({
    kind: z.literal('segment'),
    options,
    shapes: z.array(z.strictObject({ label: z.string(), channels })),
  }),
  z.strictObject({ kind: z.literal('matrix'), options }),
]);

const hardware = z
  .strictObject({ backend: z.enum(['js', 'wasm', 'webgpu']), threads: z.int().min(1) })
  .partial();

const task = z.strictObject({
  call,
  sources: z.array(source).min(1).max(2),
  /** The digest of the job that the client made of the call. A worker's must be the same. */
  plan: z.string(),
  longest: z
    .int()
    .min(1)
    .max(2 ** 26)
    .optional(),
});

const order = z.strictObject({
  task,
  hardware,
  part: z.strictObject({ from: place, to: place, threshold: extended }),
});

const answer = z.strictObject({
  /** Five for each finding of a search; a matrix's distances. */
  values: samples,
  overlong: extended,
  pruning: z.record(z.string(), z.number()),
  report: z.strictObject({
    skipped: place,
    backend: z.string(),
    threads: place,
    approximate: z.boolean(),
  }),
  worker: z.string(),
});

export const schemas = { reading, options, hardware, order, answer };
export type Reading = z.infer<typeof reading>;
export type Fingerprint = z.infer<typeof fingerprint>;
export type Source = z.infer<typeof source>;
export type CallOptions = z.infer<typeof options>;
export type Call = z.infer<typeof call>;
export type Hardware = z.infer<typeof hardware>;
export type Task = z.infer<typeof task>;
export type Order = z.infer<typeof order>;
export type Answer = z.infer<typeof answer>;

export function validate<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(`${name}: ${[path.join('.'), message].filter(Boolean).join(': ')}`);
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  Buffer.from(buffer, byteOffset, byteLength);

/** JSON that keeps infinities, and every bit of an array of samples. */
const stringify = (value: unknown, spell: (bytes: Buffer) => string): string =>
  JSON.stringify(value, (_, part: unknown) => {
    if (ArrayBuffer.isView(part)) return { $samples: spell(bytesOf(part)) };
    return typeof part === 'number' && !Number.isFinite(part) ? { $number: String(part) } : part;
  });

export const encode = (value: unknown): string =>
  stringify(value, (bytes) => bytes.toString('base64'));

const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

export const digestOf = (value: unknown): string => sha256(stringify(value, sha256));

function revive(_: string, part: { $samples?: unknown; $number?: unknown } | null): unknown {
  if (typeof part?.$number === 'string') return Number(part.$number);
  if (typeof part?.$samples !== 'string') return part;
  return new Float64Array(new Uint8Array(Buffer.from(part.$samples, 'base64')).buffer);
}

export function decode<T>(schema: z.ZodType<T>, text: unknown, name: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text as string, revive);
  } catch {
    throw new InputError(`${name} is not in this version's format`);
  }
  return validate(schema, value, name);
}
