import {
  ApolloClient,
  ApolloLink,
  CombinedGraphQLErrors,
  HttpLink,
  InMemoryCache,
  makeVar,
  ServerError,
} from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode, type FormattedExecutionResult, type GraphQLFormattedError } from 'graphql';
import { createClient } from 'graphql-ws';
import { token } from './session.js';

export { saveToken, token } from './session.js';

const RETRY_MILLISECONDS = 1000;
const PING_MILLISECONDS = 4000;
const REQUEST_MILLISECONDS = 15_000;

export const pauseBeforeRetry = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS * (0.5 + Math.random())));

/** A request that is refused whole, as for a bad token, gets a 4xx or 5xx status, and Apollo leaves its body unread. */
function refusalIn(error: unknown): GraphQLFormattedError | undefined {
  if (CombinedGraphQLErrors.is(error)) return error.errors[0];
  if (!ServerError.is(error)) return undefined;
  try {
    return (JSON.parse(error.bodyText) as FormattedExecutionResult).errors?.[0];
  } catch {
    // Not the API's answer but a proxy's, so the server was not reached.
    return undefined;
  }
}

export const codeOf = (error: unknown): unknown => refusalIn(error)?.extensions?.code;
export const messageOf = (error: unknown): string => refusalIn(error)?.message ?? 'The server cannot be reached.';

export const socketIsLost = makeVar(false);
export const needsToken = makeVar(false);

const headers = token ? { authorization: `Bearer ${token}` } : undefined;
const url = new URL('graphql', location.href).href;
let pongTimer: number | undefined;

const socket = createClient({
  url: url.replace(/^http/, 'ws'),
  connectionParams: headers,
  retryAttempts: Infinity,
  shouldRetry: () => !needsToken(),
  retryWait: pauseBeforeRetry,
  // A browser can take minutes to notice a dead connection, so an unanswered ping ends it.
  keepAlive: PING_MILLISECONDS,
  on: {
    ping: (received) => {
      if (!received) pongTimer = setTimeout(() => socket.terminate(), PING_MILLISECONDS);
    },
    pong: () => clearTimeout(pongTimer),
    connected: () => void socketIsLost(false),
    closed: (event) => {
      if (event instanceof CloseEvent && event.reason === 'UNAUTHENTICATED') needsToken(true);
      clearTimeout(pongTimer);
      socketIsLost(!needsToken());
    },
  },
});

const http = new HttpLink({
  uri: url,
  headers,
  fetch: (address, options) => fetch(address, { ...options, signal: AbortSignal.timeout(REQUEST_MILLISECONDS) }),
});

const askForToken = new ErrorLink(({ error }) => {
  if (codeOf(error) === 'UNAUTHENTICATED') needsToken(true);
});

export const client = new ApolloClient({
  link: ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    askForToken.concat(http),
  ),
  cache: new InMemoryCache(),
});
