/** The build replaces this module's output with the bundled text of `view/page.ts`, and its SHA-256. */
export const viewer: { text: string; hash: string } = { text: '', hash: '' };
