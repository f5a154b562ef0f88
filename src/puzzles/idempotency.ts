import { hash } from 'node:crypto';
import type { Rules } from '../core/rules/rules.js';
import { show } from '../core/words.js';
import { Refusal } from '../refusal.js';
import type { Idempotency } from '../store/edit.js';
import { checkName, type Optional } from './arguments.js';

const isRules = (value: unknown): value is Rules =>
  typeof value === 'object' && value !== null && 'constraints' in value && 'key' in value;

/** Rules count by their key, which stays the same when their other fields change. */
const withRulesAsKey = (_: string, value: unknown): unknown => (isRules(value) ? value.key : value);

/** Undefined without a key. The fingerprint is stored, so what a field puts into `request` must never change. */
export function toIdempotency(idempotencyKey: Optional<string>, request: readonly unknown[]): Idempotency | undefined {
  const key = checkName('idempotencyKey', idempotencyKey);
  if (key === undefined) return undefined;
  if (key === '') throw new Refusal('BAD_USER_INPUT', 'idempotencyKey is empty; pass some text, or leave it out.');
  return { key, fingerprint: hash('sha256', JSON.stringify(request, withRulesAsKey), 'base64url') };
}

export function mustRepeat(
  { key, fingerprint }: Idempotency,
  earlierFingerprint: string | undefined,
  savedVersion?: number,
): void {
  if (fingerprint === earlierFingerprint) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    `idempotencyKey ${show(key)} was used with other arguments; repeat those, or pick a new key.`,
    { savedVersion },
  );
}
