import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The fenced blocks of a page, in order. */
export function codeBlocks(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^```(\w*).*\n([^]*?)^```$/gm)].map(([, language, code]) => ({
    language,
    code,
  }));
}
