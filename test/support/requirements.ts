import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Whether a suite can run. A missing need is announced, and is an error in CI. */
export function available(need, isPresent) {
  if (isPresent) return true;
  if (process.env.CI) throw new Error(`CI needs ${need}`);
  process.stderr.write(`\n*** SKIPPED: tests that need ${need} ***\n\n`);
  return false;
}

export const sharedData = fileURLToPath(new URL('../../../shared/data/', import.meta.url));

export const hasSharedData = () => available('../shared/data', existsSync(sharedData));

const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const hasRedis = () => available('redis-server on the PATH', onPath('redis-server'));

export const chromiumPath = onPath('chromium', 'google-chrome');

export const hasChromium = () => available('chromium on the PATH', chromiumPath);

/** Points Vulkan at Debian's SwiftShader, unless a driver is named already. Children inherit it. */
export function offerSoftwareAdapter() {
  const swiftShader = '/usr/lib/chromium/vk_swiftshader_icd.json';
  if (process.env.VK_DRIVER_FILES || !existsSync(swiftShader)) return;
  process.env.VK_ICD_FILENAMES ??= swiftShader;
}
