// Who is playing. A page belongs to one user for as long as it lives.

import { decodeJwt, type JWTPayload } from 'jose';
import { cleanName } from '../../../src/formats/names.js';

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
export const MAX_PLAYER_LENGTH = 40;

function guestName(): string {
  const name = localStorage.getItem(GUEST_KEY) ?? `Guest ${1000 + Math.floor(Math.random() * 9000)}`;
  localStorage.setItem(GUEST_KEY, name);
  return name;
}

/** What the token calls its user. */
export const accountName: string | undefined = textOf(claims.name) ?? textOf(subject);

/** The name shown to other players. */
export function playerName(): string {
  return cleanName((localStorage.getItem(NAME_KEY) ?? accountName ?? '').slice(0, MAX_PLAYER_LENGTH)) ?? guestName();
}

/** An empty name brings back the default. */
export function setPlayerName(name: string): void {
  if (name.trim()) localStorage.setItem(NAME_KEY, name.trim());
  else localStorage.removeItem(NAME_KEY);
}

/** False once any tab has signed in or out since this page was loaded. */
export const isCurrent = (): boolean => localStorage.getItem(TOKEN_KEY) === token;

const ending = new AbortController();
/** Aborts when the page's user is no longer the browser's. The page is then reloaded. */
export const sessionEnd: AbortSignal = ending.signal;

function endIfReplaced(): void {
  if (isCurrent() || sessionEnd.aborted) return;
  ending.abort();
  location.reload();
}

export function saveToken(next: string | undefined): void {
  if (next) localStorage.setItem(TOKEN_KEY, next);
  else localStorage.removeItem(TOKEN_KEY);
  ending.abort();
  location.reload();
}

/** Follows a sign-in or sign-out in another tab, or while this page was in the back/forward cache. */
export function watchSession(): void {
  const { style } = document.documentElement;
  addEventListener('storage', endIfReplaced);
  // A cached page gets no storage events, and could be painted before `pageshow` has checked it.
  addEventListener('pagehide', () => (style.visibility = 'hidden'));
  addEventListener('pageshow', () => {
    endIfReplaced();
    style.visibility = '';
  });
}
