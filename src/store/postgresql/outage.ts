import type { DriverError, Outage } from '../driver.js';

const LOCKED = { reason: 'another transaction has locked it' };
const UNREACHABLE = { reason: 'it cannot be reached' };
const DAMAGED = { reason: 'its files are damaged', remedy: 'restore a backup' };
const setUp = (reason: string): Outage => ({ reason, remedy: "correct the database's set-up" });

/** By SQLSTATE, or by its first two characters, which name its class. */
const BY_CODE: Readonly<Partial<Record<string, Outage>>> = {
  '08': UNREACHABLE,
  // PgBouncer uses this one code for all its errors.
  '08P01': { reason: 'it or its pooler refused the connection, for a reason that the log has' },
  '25006': setUp('it is read-only'),
  '25P03': { reason: 'it ended a transaction that took too long' },
  '28': setUp('it refuses the user or the password'),
  '3D000': setUp('it does not exist'),
  '40001': LOCKED,
  '40P01': LOCKED,
  '42501': setUp('the user lacks a permission'),
  '53': { reason: 'it is overloaded' },
  '53100': { reason: 'its disk is full' },
  '53300': { reason: 'it has no connection free' },
  '55P03': LOCKED,
  '57': { reason: 'it is restarting, or ended the connection' },
  '57014': { reason: 'it cancelled the statement' },
  '58': { reason: 'its disk is failing' },
  XX001: DAMAGED,
  XX002: DAMAGED,
};

/** Errors that come from no server have no SQLSTATE, only Prisma's kind. */
const BY_KIND: Partial<Record<DriverError['kind'], Outage>> = {
  DatabaseNotReachable: UNREACHABLE,
  ConnectionClosed: UNREACHABLE,
  SocketTimeout: UNREACHABLE,
  TlsConnectionError: setUp('its TLS connection fails'),
};

export function findOutage({ kind, originalCode = '' }: DriverError): Outage | undefined {
  return BY_CODE[originalCode] ?? BY_CODE[originalCode.slice(0, 2)] ?? BY_KIND[kind];
}
