import { isDriverAdapterError } from '@prisma/driver-adapter-utils';
import { busy, Refusal } from '../refusal.js';
import type { Driver, DriverError } from './driver.js';

/** Prisma throws an adapter's error as it is, or inside one of its own. */
function driverErrorIn(error: unknown): DriverError | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  if (isDriverAdapterError(error)) return error.cause;
  if ('driverAdapterError' in error) return driverErrorIn(error.driverAdapterError);
  return 'meta' in error ? driverErrorIn(error.meta) : undefined;
}

/** `UNAVAILABLE` where the error is an outage of the database, and otherwise the error itself. */
export function explainOutage(driver: Driver, error: unknown): unknown {
  const cause = driverErrorIn(error);
  const outage = cause && driver.outage(cause);
  if (!outage) return error;
  const message = `The database is unavailable: ${outage.reason}`;
  if (outage.remedy === undefined) return busy(message, error);
  return new Refusal('UNAVAILABLE', `${message}. Whoever runs the server must ${outage.remedy}.`, {}, { cause: error });
}
