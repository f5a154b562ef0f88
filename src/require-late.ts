import { createRequire } from 'node:module';

/**
 * Loads a CommonJS package where it is first used, so that start-up does not wait for it. Unlike `import()`, this
 * keeps its caller synchronous.
 */
export const requireLate: (name: string) => unknown = createRequire(import.meta.url);
