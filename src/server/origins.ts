import type { IncomingHttpHeaders } from 'node:http';
import { show } from '../formats/reading.js';
import { Refusal } from '../refusal.js';
import { isLocal, isLoopback, type Settings } from './settings.js';

const LOCAL_ORIGIN = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;

export function isAllowedOrigin({ corsOrigins }: Settings, origin: string): boolean {
  return corsOrigins ? corsOrigins.includes('*') || corsOrigins.includes(origin) : LOCAL_ORIGIN.test(origin);
}

/**
 * Refuses a request that a browser marks as coming from a page that is not allowed. With no cookies,
 * no mutation over GET and only JSON bodies, this is enough to prevent cross-site request forgery.
 */
export function checkOrigin(settings: Settings, headers: IncomingHttpHeaders): void {
  const { origin, host = '' } = headers;
  const site = headers['sec-fetch-site'];
  if (site === 'same-origin') return;
  if (origin === undefined) {
    if (site === undefined || site === 'none') return;
    throw new Refusal(
      'FORBIDDEN',
      'The request comes from another site and names no origin; send it with fetch and CORS.',
    );
  }
  if (isAllowedOrigin(settings, origin) || origin === `http://${host}` || origin === `https://${host}`) return;
  throw new Refusal('FORBIDDEN', `The origin ${show(origin)} is not allowed; add it to CORS_ORIGINS.`);
}

/** Prevents DNS rebinding: a site that resolves its own name to this machine would count as the same origin. */
export function checkHost(settings: Settings, { host = 'localhost' }: IncomingHttpHeaders): void {
  if (settings.allowUnauthenticated || !isLocal(settings) || isLoopback(host.replace(/:\d*$/, ''))) return;
  throw new Refusal(
    'FORBIDDEN',
    `The host ${show(host)} is not this machine. Behind a proxy, turn on authentication or set ALLOW_UNAUTHENTICATED.`,
  );
}
