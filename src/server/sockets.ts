import { STATUS_CODES, type IncomingMessage, type Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ApolloServer } from '@apollo/server';
import { CloseCode, handleProtocols, makeServer, type Server } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Context } from '../graphql/context.js';
import { admit, executeOnSocket, subscribeOnSocket, toSocketErrors } from '../graphql/socket-operations.js';
import { LIMITS } from '../limits.js';
import { limitExceeded, Refusal } from '../refusal.js';
import { Solver } from '../workers/solver.js';
import { statusOf } from './http-errors.js';
import { checkOrigin } from './origins.js';
import { newContext, type Runtime } from './runtime.js';

/** A client that has not answered one ping by the next is taken for dead. */
const PING_MILLISECONDS = 12_000;
/** A subscription has one message on its way at most, so only a client that asks without reading gets here. */
const MOST_UNREAD_BYTES = 2 * LIMITS.bodyBytes;
const GOING_AWAY = 1001;
const CLOSE_MILLISECONDS = 1000;

interface Client {
  readonly socket: WebSocket;
  /** One for each execution under way. */
  readonly solvers: Set<Solver>;
  /** Messages being dealt with, which includes each subscription for as long as it lasts. */
  open: number;
  answered: boolean;
}

/** Serves the graphql-ws protocol at `/graphql`. */
export class Sockets {
  readonly #clients = new Set<Client>();
  readonly #upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.bodyBytes,
    handleProtocols,
  });
  readonly #pings = setInterval(() => this.#ping(), PING_MILLISECONDS).unref();
  readonly #protocol: Server<Client>;
  #stopping = false;

  constructor(
    server: HttpServer,
    apollo: ApolloServer<Context>,
    private readonly runtime: Runtime,
  ) {
    this.#protocol = makeServer<undefined, Client>({
      onSubscribe: async ({ extra: client }, _, payload) => {
        const context = newContext(runtime, runtime.newRequestId());
        try {
          this.#checkRoom(client);
          return await admit(apollo, payload, {
            context,
            withFreshContext: (work) => withSolver(client, context, work),
          });
        } catch (error) {
          return toSocketErrors([error], context);
        }
      },
      execute: executeOnSocket,
      subscribe: subscribeOnSocket,
    });
    server.on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
  }

  get isBusy(): boolean {
    return [...this.#clients].some(({ solvers }) => solvers.size > 0);
  }

  refuseMore(): void {
    this.#stopping = true;
  }

  close(): void {
    clearInterval(this.#pings);
    for (const { socket } of this.#clients) {
      socket.close(GOING_AWAY, 'The server is stopping.');
      setTimeout(() => socket.terminate(), CLOSE_MILLISECONDS).unref();
    }
  }

  #checkRoom(client: Client): void {
    if (this.#stopping) throw new Refusal('UNAVAILABLE', 'The server is stopping. Try again shortly.');
    if (client.open > LIMITS.operationsPerSocket) {
      throw limitExceeded('This socket has more open operations', LIMITS.operationsPerSocket, 'end some first');
    }
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    try {
      if (request.url?.split('?')[0] !== '/graphql') throw new Refusal('NOT_FOUND', 'Sockets connect at /graphql.');
      if (this.#stopping) throw new Refusal('UNAVAILABLE', 'The server is stopping. Try again shortly.');
      checkOrigin(this.runtime.settings, request.headers);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const status = statusOf(error);
      const response = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${error.message}`;
      stream.on('error', () => stream.destroy()).end(response, () => stream.destroy());
      return;
    }
    this.#upgrader.handleUpgrade(request, stream, head, (socket) =>
      this.#serve({ socket, solvers: new Set(), open: 0, answered: true }),
    );
  }

  #serve(client: Client): void {
    const { socket } = client;
    const { logger } = this.runtime;
    const receive = async (handle: (message: string) => Promise<void>, message: Buffer): Promise<void> => {
      if (socket.bufferedAmount > MOST_UNREAD_BYTES || client.open > 100 * LIMITS.operationsPerSocket) {
        socket.terminate();
        return;
      }
      client.open++;
      try {
        await handle(message.toString());
      } catch (error) {
        logger.error({ err: error }, 'A socket failed.');
        socket.close(CloseCode.InternalServerError, 'The server failed to answer.');
      }
      client.open--;
    };

    const closed = this.#protocol.opened(
      {
        protocol: socket.protocol,
        // Waiting until it is written is what makes a slow client skip versions.
        send: (message) => new Promise((resolve) => socket.send(message, () => resolve())),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => socket.on('message', (message: Buffer) => void receive(handle, message)),
      },
      client,
    );
    this.#clients.add(client);
    socket.on('pong', () => (client.answered = true));
    // Faults of the client, such as an oversized message. ws closes the socket with the fitting code.
    socket.on('error', (error) => logger.debug({ err: error }, 'A socket broke the protocol.'));
    socket.once('close', (code, reason) => {
      this.#clients.delete(client);
      for (const solver of client.solvers) solver.cancel();
      void closed(code, reason.toString());
    });
  }

  #ping(): void {
    for (const client of this.#clients) {
      if (client.answered) client.socket.ping();
      else client.socket.terminate();
      client.answered = false;
    }
  }
}

async function withSolver<T>(client: Client, context: Context, work: (context: Context) => Promise<T>): Promise<T> {
  const solver = new Solver(context.services.pool);
  client.solvers.add(solver);
  try {
    return await work({ ...context, solver });
  } finally {
    client.solvers.delete(solver);
  }
}
