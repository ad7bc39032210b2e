/** The caller's data or options are at fault; the message names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A backend is not available here, or failed while it ran. */
export class BackendError extends Error {
  override name = 'BackendError';
}

/** Shows a rejected value in a message, briefly. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : 'an object';
}

/** A misspelt option would otherwise change an answer without a word. */
export function refuseUnknownOptions(
  options: object,
  known: readonly string[],
  owner: string,
): void {
  if (typeof options !== 'object' || options === null) {
    throw new InputError(`options must be an object, not ${describe(options)}`);
  }
  for (const name in options) {
    if (known.includes(name)) continue;
    if (options[name as keyof object] === undefined) continue;
    const hint = known.length > 0 ? `its options are: ${known.join(', ')}` : 'it has none';
    throw new InputError(`${owner} has no option ${describe(name)}; ${hint}`);
  }
}

export function checkOption(isValid: boolean, name: string, wanted: string, value: unknown): void {
  if (!isValid) throw new InputError(`${name} must be ${wanted}, not ${describe(value)}`);
}
