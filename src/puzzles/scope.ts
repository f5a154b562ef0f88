import { Database } from '../store/database.js';
import { MoveQueue } from '../store/move-queue.js';

/** What the use cases run on. One for each process. */
export interface Services {
  readonly database: Database;
  readonly moves: MoveQueue;
}

/** One request or command: the services, and who is asking. */
export interface Scope {
  readonly services: Services;
  readonly owner: string;
}

export async function openServices(databaseUrl: string): Promise<Services> {
  const database = await Database.open(databaseUrl);
  return { database, moves: new MoveQueue(database) };
}
