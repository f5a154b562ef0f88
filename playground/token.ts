import { tabStorage } from './browser-storage.js';

// sessionStorage is for one browser tab, and outlasts a reload.
const TOKEN_KEY = 'sudoku-graphql:playground-token';

export const readToken = (): string => tabStorage.getItem(TOKEN_KEY) ?? '';

/** Also takes a token that was copied with its "Bearer", or wrapped over several lines. */
export function storeToken(text: string): void {
  const token = text.replace(/^\s*Bearer\s/i, '').replace(/\s/g, '');
  if (token) tabStorage.setItem(TOKEN_KEY, token);
  else tabStorage.removeItem(TOKEN_KEY);
}

/** Adds the token, unless the operation has its own. Names are in lower case, as a socket's must be exact. */
export function withToken(own: Record<string, string> = {}): Record<string, string> {
  const headers = Object.fromEntries(Object.entries(own).map(([name, value]) => [name.toLowerCase(), value]));
  const token = readToken();
  if (!token || 'authorization' in headers) return headers;
  if (/[^!-~]/.test(token)) throw new Error('The token has a character that is not ASCII; copy it again in full.');
  return { ...headers, authorization: `Bearer ${token}` };
}
