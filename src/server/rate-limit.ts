import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../refusal.js';

const MINUTE = 60_000;
const MOST_CALLERS = 100_000;

/** The client's address, as the outermost of `proxies` trusted proxies saw it. An IPv6 network counts as one. */
export function addressOf({ socket, headers }: IncomingMessage, proxies: number): string {
  // Whatever stands further left was written by the client.
  const forwarded =
    proxies > 0
      ? String(headers['x-forwarded-for'])
          .split(',')
          .slice(-proxies)[0]
          .trim()
          .replace(/^([\d.]+):\d+$/, '$1')
      : '';
  const text = [forwarded, socket.remoteAddress].find((each) => each && ipaddr.isValid(each));
  if (text === undefined) return 'unknown';
  const address = ipaddr.process(text);
  return address.kind() === 'ipv4' ? address.toString() : address.toByteArray().slice(0, 8).join('.');
}

/** A bucket of points for each caller, which refills evenly over a minute. */
export class RateLimit {
  readonly #buckets = new LRUCache<string, { points: number; at: number }>({ max: MOST_CALLERS });

  constructor(private readonly perMinute: number) {}

  /** Takes the points, or returns how many milliseconds to wait for them and for those `paid` for this request before. */
  tryTake(caller: string, cost: number, paid = 0): number {
    const { perMinute } = this;
    const now = performance.now();
    const bucket = this.#buckets.get(caller) ?? { points: perMinute, at: now };
    const points = Math.min(perMinute, bucket.points + ((now - bucket.at) * perMinute) / MINUTE);
    // What costs more than a whole bucket passes on a full one, and leaves a debt.
    const lacking = Math.min(cost, perMinute - paid) - points;
    if (lacking > 0) return ((lacking + paid) * MINUTE) / perMinute;
    this.#buckets.set(caller, { points: points - cost, at: now });
    return 0;
  }

  take(caller: string, cost: number, paid = 0): void {
    const retryAfterSeconds = Math.ceil(this.tryTake(caller, cost, paid) / 1000);
    if (retryAfterSeconds === 0) return;
    const limit = this.perMinute.toLocaleString('en-US');
    throw new Refusal(
      'RATE_LIMITED',
      `The ${limit} points a minute are used up; try again in ${retryAfterSeconds} s.`,
      { retryAfterSeconds },
    );
  }
}
