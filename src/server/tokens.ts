import { createRemoteJWKSet, errors, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { isName } from '../formats/names.js';
import { busy, Refusal, SetupError } from '../refusal.js';
import { NONE } from '../store/puzzle-row.js';
import type { Settings } from './settings.js';

const SECRET_ALGORITHM = 'HS256';
const KEY_ALGORITHMS = ['RS256', 'PS256', 'ES256', 'EdDSA'];

export interface Identity {
  /** As `Caller.owner`. */
  readonly owner: string | undefined;
  /** As `Date.now()`. */
  readonly expiresAt?: number;
}

/** From the value of an Authorization header. A bad token is refused, and never taken for none. */
export type Authenticate = (authorization: unknown) => Promise<Identity>;

const toKey = (secret: string): Uint8Array => new TextEncoder().encode(secret);
const badToken = (reason: string): Refusal => new Refusal('UNAUTHENTICATED', `The token is refused: ${reason}.`);

export const bearerIn = (authorization: unknown): string | undefined =>
  typeof authorization === 'string' ? /^Bearer +(\S+)$/i.exec(authorization.trim())?.[1] : undefined;

export function createAuthenticate({ authJwtSecret, authJwksUrl, authIssuer, authAudience }: Settings): Authenticate {
  const claims = { issuer: authIssuer, audience: authAudience, requiredClaims: ['exp', 'sub'] };
  let verify: (token: string) => Promise<{ payload: JWTPayload }>;
  if (authJwtSecret !== undefined) {
    const key = crypto.subtle.importKey('raw', toKey(authJwtSecret), { name: 'HMAC', hash: 'SHA-256' }, false, [
      'verify',
    ]);
    verify = async (token) => jwtVerify(token, await key, { ...claims, algorithms: [SECRET_ALGORITHM] });
  } else if (authJwksUrl !== undefined) {
    const keys = createRemoteJWKSet(new URL(authJwksUrl));
    verify = (token) => jwtVerify(token, keys, { ...claims, algorithms: KEY_ALGORITHMS });
  } else {
    return () => Promise.resolve({ owner: NONE });
  }

  return async (authorization) => {
    if (authorization === undefined) return { owner: undefined };
    const token = bearerIn(authorization);
    if (token === undefined) throw badToken('it must be sent as "Bearer " and the token');
    const { sub, exp = 0 } = (await verify(token).catch(toRefusal)).payload;
    // An empty subject would be the owner of the puzzles that belong to no token.
    if (typeof sub !== 'string' || !isName(sub)) throw badToken('its subject must be 1 to 200 printable characters');
    return { owner: sub, expiresAt: exp * 1000 };
  };
}

function toRefusal(error: unknown): never {
  if (error instanceof errors.JWTExpired) throw badToken('it has expired');
  const isAboutToken =
    error instanceof errors.JOSEError && !/^ERR_(?:JOSE_GENERIC|JWKS_TIMEOUT|JWKS_INVALID)$/.test(error.code);
  throw isAboutToken ? badToken(error.message) : busy("The token provider's keys cannot be fetched", error);
}

export function mintToken(
  { authJwtSecret, authIssuer, authAudience }: Settings,
  subject: string,
  seconds: number,
): Promise<string> {
  if (authJwtSecret === undefined) throw new SetupError('AUTH_JWT_SECRET must be set to mint a token.');
  return new SignJWT({ sub: subject, iss: authIssuer, aud: authAudience })
    .setProtectedHeader({ alg: SECRET_ALGORITHM, typ: 'JWT' })
    .setIssuedAt()
    .setExpirationTime(`${seconds}s`)
    .sign(toKey(authJwtSecret));
}
