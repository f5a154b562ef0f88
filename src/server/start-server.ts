import { isIPv6, type AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { destination, pino } from 'pino';
import { startApollo } from '../graphql/apollo.js';
import { openServices } from '../puzzles/scope.js';
import { SetupError } from '../refusal.js';
import { prepareDrain } from './drain.js';
import { addGraphqlRoute } from './graphql-route.js';
import { createApp } from './http-app.js';
import { addPages } from './pages.js';
import { Runtime } from './runtime.js';
import { checkSafeToServe, readSettings, type ServerOptions, type Settings } from './settings.js';
import { Sockets } from './sockets.js';

export interface RunningServer {
  /** The GraphQL endpoint, such as `http://127.0.0.1:4000/graphql`. */
  readonly url: string;
  /** Lets running requests finish, then closes the database. */
  stop(): Promise<void>;
}

/** One write for many lines. If nothing reads them, later lines are dropped rather than kept in memory. */
const LOG_BUFFER = { sync: false, minLength: 8192, periodicFlush: 100, maxLength: 8 * 1024 * 1024 };

/** Opens the database, creating or migrating it as needed, and listens. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = readSettings(options);
  checkSafeToServe(settings);
  const services = await openServices(settings.databaseUrl);
  services.pool.start();
  services.changes.follow();
  const log = destination({ dest: 2, ...LOG_BUFFER });
  const runtime = new Runtime(settings, services, pino({ level: settings.logLevel }, log));
  const apollo = await startApollo(runtime.logger);
  const app = await createApp(runtime);
  const sockets = new Sockets(app.server, apollo, runtime);

  addGraphqlRoute(app, apollo, runtime);
  runtime.metrics.addRoute(app, settings);
  runtime.metrics.gauge('sudoku_waiting_moves', 'Moves that wait for a commit.', () => services.moves.waiting);
  runtime.metrics.gauge(
    'sudoku_waiting_solver_batches',
    'Batches that wait for a thread.',
    () => services.pool.waiting,
  );
  await addPages(app);
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    await services.database.ping();
    return { status: 'ready' };
  });

  const drain = prepareDrain(app, sockets);
  const stop = async (): Promise<void> => {
    await drain();
    await apollo.stop();
    await services.close();
    log.end();
  };
  let stopped: Promise<void> | undefined;
  try {
    return { url: await listen(app, settings), stop: () => (stopped ??= stop()) };
  } catch (error) {
    await stop();
    throw error;
  }
}

const LISTEN_FAULTS: Readonly<Partial<Record<string, string>>> = {
  EADDRINUSE: 'the port is in use. Stop the other program, or set PORT to another',
  EACCES: 'this user may not open that port. Set PORT to one above 1023',
  EADDRNOTAVAIL: 'this machine has no such address. Check HOST',
  ENOTFOUND: 'the name is unknown. Check HOST',
  EAI_AGAIN: 'the name is unknown. Check HOST',
};

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  const address = isIPv6(host) ? `[${host}]` : host;
  try {
    await app.listen({ host, port, listenTextResolver: (url) => `Listening at ${url}.` });
  } catch (error) {
    const fault = error instanceof Error && 'code' in error ? LISTEN_FAULTS[String(error.code)] : undefined;
    throw fault === undefined ? error : new SetupError(`Cannot listen on ${address}:${port}: ${fault}.`);
  }
  return `http://${address}:${(app.server.address() as AddressInfo).port}/graphql`;
}
