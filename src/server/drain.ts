import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Sockets } from './sockets.js';

/** How long a stop waits for running requests. */
const DRAIN_MILLISECONDS = 15_000;

/** Returns the function that stops listening, and closes each connection once it has no request running. */
export function prepareDrain(app: FastifyInstance, sockets: Sockets): () => Promise<void> {
  const connections = new Set<Socket>();
  app.server.on('connection', (connection) => {
    connections.add(connection);
    connection.once('close', () => connections.delete(connection));
  });

  return async () => {
    const cutOff = performance.now() + DRAIN_MILLISECONDS;
    sockets.refuseMore();
    // A connection that was busy when the stop began would otherwise stay open for its next request.
    const sweep = setInterval(() => {
      const isLate = performance.now() > cutOff;
      if (isLate) app.server.closeAllConnections();
      else app.server.closeIdleConnections();
      // Browsers open some ahead of need, and Node does not count those as idle.
      for (const connection of connections) if (connection.bytesRead === 0) connection.destroy();
      if (isLate || !sockets.isBusy) sockets.close();
    }, 20);
    await app.close();
    clearInterval(sweep);
    sockets.close();
  };
}
