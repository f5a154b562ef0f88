import { pino } from 'pino';
import { startApollo } from '../graphql/apollo.js';
import { openServices, type Services } from '../puzzles/scope.js';
import { isOutside, routeUrl } from './base-path.js';
import type { Handler } from './handler.js';
import { addGraphqlRoute } from './graphql-route.js';
import { unwrapRequest, unwrapResponse } from './host-request.js';
import { createApp } from './http-app.js';
import { stderrLog } from './log-writer.js';
import { addMonitoring } from './monitoring.js';
import { addPages } from './pages.js';
import { Runtime } from './runtime.js';
import { addSessionRoute } from './session-route.js';
import { checkSafeToServe, type Settings } from './settings.js';
import { Sockets } from './sockets.js';

/** Opens the database, creating or migrating it as needed. Everything but listening. */
export async function openHandler(settings: Settings): Promise<{ handler: Handler; runtime: Runtime }> {
  checkSafeToServe(settings);
  const services = await openServices(settings.databaseUrl);
  try {
    return await assemble(settings, services);
  } catch (error) {
    await services.close();
    throw error;
  }
}

async function assemble(settings: Settings, services: Services): Promise<{ handler: Handler; runtime: Runtime }> {
  services.pool.start();
  services.changes.follow();
  const log = stderrLog();
  const runtime = new Runtime(settings, services, pino({ level: settings.logLevel }, log));
  const apollo = await startApollo(runtime.logger);
  const sockets = new Sockets(apollo, runtime);
  const app = await createApp(runtime);
  addGraphqlRoute(app, apollo, runtime);
  addPages(app, settings);
  addMonitoring(app, runtime, log);
  if (settings.authenticate) addSessionRoute(app, runtime);
  await app.ready();

  const stop = async (): Promise<void> => {
    await runtime.drain.finish(sockets);
    await apollo.stop();
    await services.close();
    await log.flush();
  };
  let stopped: Promise<void> | undefined;
  const handler: Handler = {
    handle(hostRequest, hostResponse, next) {
      const request = unwrapRequest(hostRequest);
      if (typeof next === 'function' && isOutside(settings.basePath, request)) {
        next();
        return;
      }
      const { url } = request;
      // The router reads the URL at once. `authenticate` and the host's own log then see it as it was.
      request.url = routeUrl(settings.basePath, request);
      try {
        app.routing(request, unwrapResponse(hostResponse));
      } finally {
        request.url = url;
      }
    },
    upgrade: (request, socket, head) => sockets.upgrade(unwrapRequest(request), socket, head),
    stop: () => (stopped ??= stop()),
  };
  return { handler, runtime };
}
