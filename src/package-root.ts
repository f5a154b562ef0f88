import { fileURLToPath } from 'node:url';

/** A file that ships with the package. This module is one folder deep in both `src` and `dist`. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}
