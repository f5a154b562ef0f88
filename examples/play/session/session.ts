// Who is playing. A page belongs to one user for as long as it lives.

import { decodeJwt, type JWTPayload } from 'jose';
import { cleanName } from '../../../src/formats/names.js';
import { browserStorage } from '../common/browser-storage.js';
import { itemName, writeText } from '../common/storage.js';

const TOKEN_KEY = 'sudoku-graphql:token';
export const token = browserStorage.getItem(TOKEN_KEY);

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

const NAME_KEY = itemName('name', subject);
const GUEST_KEY = 'sudoku-graphql:guest';
export const MAX_PLAYER_LENGTH = 40;

const guestName = browserStorage.getItem(GUEST_KEY) ?? `Guest ${1000 + Math.floor(Math.random() * 9000)}`;
writeText(browserStorage, GUEST_KEY, guestName);

/** A chosen name that the storage had no room for. It lasts as long as the page. */
let unstoredName: string | undefined;

/** What the token calls its user. */
export const accountName: string | undefined = textOf(claims.name) ?? textOf(subject);

/** The name shown to other players. */
export function playerName(): string {
  const name = unstoredName ?? browserStorage.getItem(NAME_KEY) ?? accountName ?? '';
  return cleanName(name.slice(0, MAX_PLAYER_LENGTH)) ?? guestName;
}

/** An empty name brings back the default. */
export function setPlayerName(name: string): void {
  const chosen = name.trim();
  browserStorage.removeItem(NAME_KEY);
  unstoredName = chosen && !writeText(browserStorage, NAME_KEY, chosen) ? chosen : undefined;
}

/** False once any tab has signed in or out since this page was loaded. */
export const isCurrent = (): boolean => browserStorage.getItem(TOKEN_KEY) === token;

const ending = new AbortController();
/** Aborts when the page's user is no longer the browser's. The page is then reloaded. */
export const sessionEnd: AbortSignal = ending.signal;

function endIfReplaced(): void {
  if (!isCurrent() && !sessionEnd.aborted) endSession();
}

function endSession(): void {
  ending.abort();
  location.reload();
}

/** False if the browser cannot store the token. */
export function signIn(next: string): boolean {
  const isStored = writeText(browserStorage, TOKEN_KEY, next);
  if (isStored) endSession();
  return isStored;
}

export function signOut(): void {
  browserStorage.removeItem(TOKEN_KEY);
  endSession();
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
