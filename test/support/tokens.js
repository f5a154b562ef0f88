import { SignJWT } from 'jose';

export const SECRET = 'a secret of thirty-two characters';

export function sign(claims, { key = new TextEncoder().encode(SECRET), alg = 'HS256', kid } = {}) {
  return new SignJWT({ exp: Math.floor(Date.now() / 1000) + 3600, ...claims })
    .setProtectedHeader({ alg, kid })
    .sign(key);
}

export const bearer = (token) => ({ authorization: `Bearer ${token}` });
export const headersFor = async (sub) => bearer(await sign({ sub }));
