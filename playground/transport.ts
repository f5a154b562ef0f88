import { createTransport, type Transport, type TransportRequest, type TransportResponse } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';
import { EXAMPLE_BOARD } from './tabs.js';

// The key makes every tab, window and visit share one example, and saves it again if it was deleted.
const SAVE_EXAMPLE = `mutation ($board: BoardInput!) {
  createPuzzle(board: $board, name: "Playground example", idempotencyKey: "playground-example") { puzzle { id } }
}`;

/** Where the page remembers the id that it filled in, to tell it from one that the user typed. */
const EXAMPLE_ID = 'sudoku-graphql:example';

interface Saved {
  createPuzzle?: { puzzle: { id: string } } | null;
}

// A browser cannot put headers on a socket, so those of the Headers tab go with its first message.
let headersInUse: TransportRequest['headers'];
const subscriptionClient = createClient({
  url: location.origin.replace(/^http/, 'ws') + location.pathname,
  connectionParams: () => headersInUse,
});
const server = createTransport({ url: location.pathname, enableIncrementalDelivery: false, subscriptionClient });

/** The variables with the example's id filled in, or the answer that says why it could not be saved. */
async function withExampleId({
  variables,
  headers,
  signal,
}: TransportRequest): Promise<{ puzzleId: string } | TransportResponse> {
  const saved = await (server.send({
    query: SAVE_EXAMPLE,
    variables: { board: EXAMPLE_BOARD },
    headers,
    signal,
  }) as Promise<TransportResponse>);
  const puzzleId = Array.isArray(saved.body)
    ? undefined
    : (saved.body.data as Saved | undefined)?.createPuzzle?.puzzle.id;
  if (puzzleId === undefined) return saved;
  localStorage.setItem(EXAMPLE_ID, puzzleId);
  return { ...variables, puzzleId };
}

function needsExample({ query, variables }: TransportRequest): boolean {
  const given = variables?.puzzleId;
  return /\$puzzleId\s*:\s*ID\s*!(?!\s*=)/.test(query) && (!given || given === localStorage.getItem(EXAMPLE_ID));
}

async function* once(answer: Promise<TransportResponse> | TransportResponse): AsyncGenerator<TransportResponse> {
  yield await answer;
}

/** Talks to the server, and supplies `$puzzleId` to an operation that needs it and has none. */
export function createExampleTransport(showVariables: (variables: object) => void): Transport {
  const start = async (request: TransportRequest): Promise<AsyncIterator<TransportResponse, undefined>> => {
    const variables = await withExampleId(request);
    if (!('puzzleId' in variables)) return once(variables);
    if (variables.puzzleId !== request.variables?.puzzleId) showVariables(variables);
    const answer = server.send({ ...request, variables });
    return Symbol.asyncIterator in answer ? answer[Symbol.asyncIterator]() : once(answer);
  };
  return {
    ...server,
    send(request) {
      headersInUse = request.headers;
      if (!needsExample(request)) return server.send(request);
      const answers = start(request);
      // Not a generator, which could not be stopped while it waits for a subscription's next event.
      return {
        [Symbol.asyncIterator]: () => ({
          next: async () => (await answers).next(),
          return: async () => (await (await answers).return?.()) ?? { done: true, value: undefined },
        }),
      };
    },
  };
}
