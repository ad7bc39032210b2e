/** In a file of its own, which a bundle that cannot call `import()` may leave outside. */
export const importModule = (url: string): Promise<unknown> => import(url);
