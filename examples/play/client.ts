import { ApolloClient, ApolloLink, HttpLink, InMemoryCache, makeVar } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-ws';

const RETRY_MILLISECONDS = 1000;
const PING_MILLISECONDS = 4000;
const REQUEST_MILLISECONDS = 15_000;

export const pauseBeforeRetry = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS * (0.5 + Math.random())));

export const socketIsLost = makeVar(false);

const url = new URL('graphql', location.href).href;
let pongTimer: number | undefined;

const socket = createClient({
  url: url.replace(/^http/, 'ws'),
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: pauseBeforeRetry,
  // A browser can take minutes to notice a dead connection, so an unanswered ping ends it.
  keepAlive: PING_MILLISECONDS,
  on: {
    ping: (received) => {
      if (!received) pongTimer = setTimeout(() => socket.terminate(), PING_MILLISECONDS);
    },
    pong: () => clearTimeout(pongTimer),
    connected: () => void socketIsLost(false),
    closed: () => {
      clearTimeout(pongTimer);
      socketIsLost(true);
    },
  },
});

const http = new HttpLink({
  uri: url,
  fetch: (address, options) => fetch(address, { ...options, signal: AbortSignal.timeout(REQUEST_MILLISECONDS) }),
});

export const client = new ApolloClient({
  link: ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    http,
  ),
  cache: new InMemoryCache(),
});
