import type { Server, Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Sockets } from './sockets.js';

/** How long a stop waits for running requests. */
const DRAIN_MILLISECONDS = 15_000;

/** Returns the function that stops listening, and closes each connection once it has no request running. */
export function prepareDrain(
  app: FastifyInstance,
  sockets: Sockets,
): (extraListeners: readonly Server[]) => Promise<void> {
  const connections = new Set<Socket>();
  app.server.on('connection', (connection) => {
    connections.add(connection);
    connection.once('close', () => connections.delete(connection));
  });

  return async (extraListeners) => {
    const deadline = performance.now() + DRAIN_MILLISECONDS;
    sockets.refuseMore();
    // A connection that was busy when the stop began would otherwise stay open for its next request.
    const closeIdle = setInterval(() => {
      const isLate = performance.now() > deadline;
      if (isLate) app.server.closeAllConnections();
      else app.server.closeIdleConnections();
      // Browsers open connections in advance, and Node does not count an unused one as idle.
      for (const connection of connections) if (connection.bytesRead === 0) connection.destroy();
      if (isLate || !sockets.isBusy) sockets.close();
    }, 20);
    await Promise.all([
      app.close(),
      ...extraListeners.map((listener) => new Promise((resolve) => listener.close(resolve))),
    ]);
    clearInterval(closeIdle);
    sockets.close();
  };
}
