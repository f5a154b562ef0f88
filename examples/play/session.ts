// Who is playing. A page belongs to one user for as long as it lives.

import { decodeJwt, type JWTPayload } from 'jose';

const TOKEN_KEY = 'sudoku-graphql:token';
export const token = localStorage.getItem(TOKEN_KEY);

/** Unverified, so good for showing only: the server checks the token. */
function claimsOf(text: string): JWTPayload {
  try {
    return decodeJwt(text);
  } catch {
    // Not a token at all. The server refuses it, and the player is asked for another.
    return {};
  }
}

const claims = token ? claimsOf(token) : {};
const textOf = (claim: unknown): string | undefined => (typeof claim === 'string' && claim.trim()) || undefined;

/** Undefined for a guest, and with authentication off. */
export const subject: string | undefined = typeof claims.sub === 'string' ? claims.sub : undefined;

const NAME_KEY = `sudoku-graphql:name:${subject ?? ''}`;
const GUEST_KEY = 'sudoku-graphql:guest';
export const MAX_NAME_LENGTH = 40;

function guestName(): string {
  const name = localStorage.getItem(GUEST_KEY) ?? `Guest ${1000 + Math.floor(Math.random() * 9000)}`;
  localStorage.setItem(GUEST_KEY, name);
  return name;
}

/** The name shown to other players, cut to what the API accepts. */
export function playerName(): string {
  const name = localStorage.getItem(NAME_KEY) ?? textOf(claims.name) ?? textOf(subject) ?? guestName();
  return name.slice(0, MAX_NAME_LENGTH).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ');
}

/** Reloads, so that nothing of the last user stays in the page. */
export function saveToken(next: string | undefined): void {
  if (next) localStorage.setItem(TOKEN_KEY, next);
  else localStorage.removeItem(TOKEN_KEY);
  location.reload();
}
