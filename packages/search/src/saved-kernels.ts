/** Pairs of a key and a kernel in base64. The build replaces this module's output with real ones. */
export const savedKernels: [string, string][] = [];
