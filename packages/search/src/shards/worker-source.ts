/** The build replaces this module's output with the bundled text of `worker.ts`. */
export const source: string = '';
