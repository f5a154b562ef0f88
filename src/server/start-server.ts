import { randomBytes } from 'node:crypto';
import { isIPv6, type AddressInfo } from 'node:net';
import cors from '@fastify/cors';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyError, type FastifyInstance } from 'fastify';
import { destination, pino } from 'pino';
import { show } from '../formats/reading.js';
import { startApollo } from '../graphql/apollo.js';
import { LIMITS } from '../limits.js';
import { openServices } from '../puzzles/scope.js';
import { Refusal, SetupError } from '../refusal.js';
import { addGraphqlRoute } from './graphql-route.js';
import { sendError } from './http-errors.js';
import { isAllowedOrigin } from './origins.js';
import { addPages } from './pages.js';
import type { Runtime } from './runtime.js';
import { Sockets } from './sockets.js';
import { readSettings, type ServerOptions, type Settings } from './settings.js';

export interface RunningServer {
  /** The GraphQL endpoint, such as `http://127.0.0.1:4000/graphql`. */
  readonly url: string;
  /** Lets running requests finish, then closes the database. */
  stop(): Promise<void>;
}

/** How long a stop waits for running requests. */
const DRAIN_MILLISECONDS = 15_000;

/** Opens the database, creating or migrating it as needed, and listens. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const settings = readSettings(options);
  const logger = pino({ level: settings.logLevel }, destination(2));
  const services = await openServices(settings.databaseUrl);
  services.pool.start();
  const apollo = await startApollo(logger);
  const instance = randomBytes(4).toString('hex');
  let requests = 0;
  const runtime = { settings, services, logger, newRequestId: () => `${instance}-${(++requests).toString(36)}` };
  const app = await createApp(runtime);
  const sockets = new Sockets(app.server, apollo, runtime);

  addGraphqlRoute(app, apollo, runtime);
  await addPages(app);
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    await services.database.ping();
    return { status: 'ready' };
  });

  const stop = async (): Promise<void> => {
    await drain(app, sockets);
    await apollo.stop();
    await services.close();
  };
  let stopped: Promise<void> | undefined;
  try {
    return { url: await listen(app, settings), stop: () => (stopped ??= stop()) };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function createApp({ settings, logger, newRequestId }: Runtime): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = logger;
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: newRequestId,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.requestMilliseconds,
  });
  // A form or a plain-text POST needs no preflight, so neither may reach an operation.
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler((error: FastifyError, _, reply) => sendError(logger, error, reply));
  app.setNotFoundHandler((request) => {
    throw new Refusal('NOT_FOUND', `There is nothing at ${show(request.url)}; the API is at /graphql.`);
  });
  await app.register(cors, {
    origin: (origin, done) => {
      done(null, origin !== undefined && isAllowedOrigin(settings, origin));
    },
    methods: ['GET', 'POST'],
    maxAge: 7200,
  });
  return app;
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

async function drain(app: FastifyInstance, sockets: Sockets): Promise<void> {
  const cutOff = performance.now() + DRAIN_MILLISECONDS;
  sockets.refuseMore();
  // A connection that was busy when the stop began would otherwise stay open for its next request.
  const sweep = setInterval(() => {
    const isLate = performance.now() > cutOff;
    if (isLate) app.server.closeAllConnections();
    else app.server.closeIdleConnections();
    if (isLate || !sockets.isBusy) sockets.close();
  }, 20);
  await app.close();
  clearInterval(sweep);
  sockets.close();
}
