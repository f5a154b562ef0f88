import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApolloServer } from '@apollo/server';
import { CloseCode, makeServer, MessageType, type ServerOptions, type SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Context } from '../graphql/context.js';
import {
  admit,
  executeOnSocket,
  subscribeOnSocket,
  toSocketErrors,
  type SocketOperation,
} from '../graphql/socket-operations.js';
import { LIMITS } from '../limits.js';
import { limitExceeded, Refusal } from '../refusal.js';
import type { Solver } from '../workers/solver.js';
import { BYTES_PER_POINT, checkJsonSize } from './json-body.js';
import type { Runtime, Visitor } from './runtime.js';

/** A subscription has one message on its way at most, so only a client that asks without reading gets here. */
const MOST_UNREAD_BYTES = 2 * LIMITS.bodyBytes;
const MOST_UNANSWERED = 10 * LIMITS.operationsPerSocket;
const TRY_AGAIN_LATER = 1013;
const LONGEST_TIMER = 2 ** 31 - 1;

/** What a client needs of the server that it is one of. */
export interface Host {
  readonly apollo: ApolloServer<Context>;
  readonly runtime: Runtime;
  /** Refuses where the server as a whole can take no further operation. */
  checkRoom(): void;
  /** Messages being dealt with on all sockets, which includes each subscription for as long as it lasts. */
  open: number;
}

/** One socket: its caller, its operations and their limits. */
export class SocketClient {
  /** One for each execution under way. */
  readonly #solvers = new Set<Solver>();
  #visitor: Visitor = { owner: undefined, payer: '' };
  #open = 0;
  #messageBytes = 0;
  #answeredPing = true;
  #expiry: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: Host,
    readonly socket: WebSocket,
    request: IncomingMessage,
  ) {
    const options: ServerOptions = {
      onConnect: ({ connectionParams: params }) =>
        this.#signIn(request, params?.authorization ?? params?.Authorization ?? request.headers.authorization),
      onSubscribe: (_, __, payload) => this.#admit(payload),
      execute: executeOnSocket,
      subscribe: subscribeOnSocket,
    };
    const closed = makeServer(options).opened(
      {
        protocol: socket.protocol,
        // Waiting until it is written is what makes a slow client skip versions.
        send: (message) => new Promise((resolve) => socket.send(message, () => resolve())),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => socket.on('message', (message: Buffer) => void this.#receive(handle, message)),
      },
      undefined,
    );
    socket.on('pong', () => (this.#answeredPing = true));
    // Faults of the client, such as an oversized message. ws closes the socket with the fitting code.
    socket.on('error', (error) => host.runtime.logger.debug({ err: error }, 'A socket broke the protocol.'));
    socket.once('close', (code, reason) => {
      clearTimeout(this.#expiry);
      for (const solver of this.#solvers) solver.cancel();
      void closed(code, reason.toString());
    });
  }

  get isBusy(): boolean {
    return this.#solvers.size > 0;
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A client that has not answered one ping by the next is taken for dead. */
  ping(): void {
    if (this.#answeredPing) this.socket.ping();
    else this.socket.terminate();
    this.#answeredPing = false;
  }

  async #signIn(request: IncomingMessage, authorization: unknown): Promise<boolean> {
    try {
      this.#visitor = await this.host.runtime.identify(request, authorization);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.socket.close(error.code === 'UNAUTHENTICATED' ? CloseCode.Forbidden : TRY_AGAIN_LATER, error.code);
      return false;
    }
    this.#closeOnExpiry();
    return true;
  }

  #closeOnExpiry(): void {
    const left = (this.#visitor.expiresAt ?? Infinity) - Date.now();
    if (left <= 0) this.socket.close(CloseCode.Forbidden, 'UNAUTHENTICATED');
    else if (left < Infinity && this.#isOpen)
      this.#expiry = setTimeout(() => this.#closeOnExpiry(), Math.min(left, LONGEST_TIMER));
  }

  async #receive(handle: (message: string) => Promise<void>, message: Buffer): Promise<void> {
    const { socket, host } = this;
    // A client can go on sending after it was told to close, as when its token has expired.
    if (!this.#isOpen) return;
    if (socket.bufferedAmount > MOST_UNREAD_BYTES || this.#open > MOST_UNANSWERED) {
      socket.terminate();
      return;
    }
    const share = host.runtime.load.share();
    this.#open++;
    host.open++;
    try {
      checkJsonSize(message);
      share.add(message.length / BYTES_PER_POINT);
      this.#messageBytes = message.length;
      await handle(message.toString());
    } catch (error) {
      this.#refuseUnread(message, error);
    }
    share.release();
    this.#open--;
    host.open--;
  }

  /** The operation's id is at one end of the message, which is all that need be read to answer it. */
  #refuseUnread(message: Buffer, error: unknown): void {
    const { runtime } = this.host;
    const payload = toSocketErrors([error], runtime.reporterFor(runtime.newRequestId()));
    const ends = `${message.subarray(0, 200).toString()} ${message.subarray(-200).toString()}`;
    const id = /^\{(?:"type":"subscribe",)?"id":"([\w-]+)"|"id":"([\w-]+)"(?:,"type":"subscribe")?\}$/
      .exec(ends)
      ?.slice(1)
      .find(Boolean);
    if (id !== undefined && error instanceof Refusal)
      this.socket.send(JSON.stringify({ id, type: MessageType.Error, payload }));
    else
      this.socket.close(
        error instanceof Refusal ? CloseCode.BadRequest : CloseCode.InternalServerError,
        'The message could not be handled.',
      );
  }

  async #admit(payload: SubscribePayload): ReturnType<typeof admit> {
    const { apollo, runtime } = this.host;
    const requestId = runtime.newRequestId();
    try {
      this.host.checkRoom();
      if (this.#open > LIMITS.operationsPerSocket)
        throw limitExceeded('This socket has more open operations', LIMITS.operationsPerSocket, 'end some first');
      const paid = runtime.chargeRequest(this.#visitor, this.#messageBytes);
      runtime.logger.info({ requestId, route: '/graphql' }, 'An operation came over a socket.');
      const operation: SocketOperation = {
        context: runtime.newContext(this.#visitor, requestId, paid),
        run: (cost, work) => this.#run(requestId, cost, work),
        pace: (cost) => this.#pace(cost),
      };
      return await admit(apollo, payload, operation);
    } catch (error) {
      return toSocketErrors([error], runtime.reporterFor(requestId));
    }
  }

  async #run<T>(requestId: string, cost: number, work: (context: Context) => Promise<T>): Promise<T> {
    const context = this.host.runtime.newContext(this.#visitor, requestId);
    const share = this.host.runtime.load.share();
    this.#solvers.add(context.solver);
    try {
      share.add(cost);
      return await work(context);
    } finally {
      share.release();
      this.#solvers.delete(context.solver);
    }
  }

  async #pace(cost: number): Promise<void> {
    for (;;) {
      const wait = this.host.runtime.rateLimit?.tryTake(this.#visitor.payer, cost) ?? 0;
      if (wait === 0 || !this.#isOpen) return;
      await sleep(wait, undefined, { ref: false });
    }
  }
}
