import { createTransport, type Transport, type TransportRequest, type TransportResponse } from '@graphiql/toolkit';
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

const server = createTransport({ url: location.pathname, enableIncrementalDelivery: false });

async function* send(request: TransportRequest): AsyncGenerator<TransportResponse> {
  const answer = server.send(request);
  if (Symbol.asyncIterator in answer) yield* answer;
  else yield await answer;
}

function idIn({ body }: TransportResponse): string | undefined {
  return Array.isArray(body) ? undefined : (body.data as Saved | undefined)?.createPuzzle?.puzzle.id;
}

/** Talks to the server, and supplies `$puzzleId` to an operation that needs it and has none. */
export function createExampleTransport(showVariables: (variables: object) => void): Transport {
  return {
    ...server,
    async *send(request) {
      const given = request.variables?.puzzleId;
      if (
        !/\$puzzleId\s*:\s*ID\s*!(?!\s*=)/.test(request.query) ||
        (given && given !== localStorage.getItem(EXAMPLE_ID))
      ) {
        yield* send(request);
        return;
      }
      const { headers, signal } = request;
      for await (const saved of send({ query: SAVE_EXAMPLE, variables: { board: EXAMPLE_BOARD }, headers, signal })) {
        const puzzleId = idIn(saved);
        if (puzzleId === undefined) {
          yield saved;
          return;
        }
        const variables = { ...request.variables, puzzleId };
        localStorage.setItem(EXAMPLE_ID, puzzleId);
        if (puzzleId !== given) showVariables(variables);
        yield* send({ ...request, variables });
      }
    },
  };
}
