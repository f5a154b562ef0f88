import type { Outage } from '../driver.js';

const LOCKED = { reason: 'another process has locked it' };

const OUTAGES: Readonly<Partial<Record<string, Outage>>> = {
  SQLITE_BUSY: LOCKED,
  SQLITE_LOCKED: LOCKED,
  SQLITE_PROTOCOL: LOCKED,
  SQLITE_FULL: { reason: 'its disk is full' },
  SQLITE_IOERR: { reason: 'its disk is full or failing' },
  SQLITE_READONLY: { reason: 'the file or its folder is not writable', remedy: 'correct their permissions' },
  SQLITE_CANTOPEN: {
    reason: 'the path is a folder, or the file or its folder is not writable',
    remedy: 'correct the path or its permissions',
  },
  SQLITE_NOTADB: { reason: 'the file is not a SQLite database', remedy: 'restore a backup' },
  SQLITE_CORRUPT: { reason: 'the file is damaged', remedy: 'restore a backup' },
};

/** By `SQLITE_…` code. */
export const findOutage = (code = ''): Outage | undefined => OUTAGES[code];
