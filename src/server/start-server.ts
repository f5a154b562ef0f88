import { pino } from 'pino';
import { startApollo } from '../graphql/apollo.js';
import { openServices } from '../puzzles/scope.js';
import { prepareDrain } from './drain.js';
import { addGraphqlRoute } from './graphql-route.js';
import { createApp } from './http-app.js';
import { listen, type Listening } from './listen.js';
import { stderrLog } from './log-writer.js';
import { addPages } from './pages.js';
import { Runtime } from './runtime.js';
import { checkSafeToServe, readSettings, type ServerOptions } from './settings.js';
import { Sockets } from './sockets.js';

export interface RunningServer {
  /** The GraphQL endpoint, such as `http://127.0.0.1:4000/graphql`. */
  readonly url: string;
  /** Lets running requests finish, then closes the database. */
  stop(): Promise<void>;
}

/** Opens the database, creating or migrating it as needed, and listens. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = readSettings(options);
  checkSafeToServe(settings);
  const services = await openServices(settings.databaseUrl);
  services.pool.start();
  services.changes.follow();
  const log = stderrLog();
  const runtime = new Runtime(settings, services, pino({ level: settings.logLevel }, log));
  const apollo = await startApollo(runtime.logger);
  const app = await createApp(runtime);
  const sockets = new Sockets(app.server, apollo, runtime);

  addGraphqlRoute(app, apollo, runtime);
  runtime.metrics.addRoute(app, settings);
  runtime.metrics.gauge('sudoku_waiting_moves', 'Moves that wait for a commit.', () => services.moves.counts.waiting);
  runtime.metrics.gauge(
    'sudoku_blocked_moves',
    'Those among them that wait for a row lock.',
    () => services.moves.counts.blocked,
  );
  runtime.metrics.gauge(
    'sudoku_waiting_solver_batches',
    'Batches that wait for a thread.',
    () => services.pool.waiting,
  );
  runtime.metrics.gauge('sudoku_dropped_log_lines', 'Log lines that could not be written.', () => log.droppedLines);
  await addPages(app);
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    await services.database.ping();
    return { status: 'ready' };
  });

  const drain = prepareDrain(app, sockets);
  let listening: Listening | undefined;
  const stop = async (): Promise<void> => {
    await drain(listening?.extraListeners ?? []);
    await apollo.stop();
    await services.close();
    await log.flush();
  };
  let stopped: Promise<void> | undefined;
  try {
    listening = await listen(app, settings);
    return { url: listening.url, stop: () => (stopped ??= stop()) };
  } catch (error) {
    await stop();
    throw error;
  }
}
