import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const WATCH = 'subscription ($id: ID!) { puzzleChanged(id: $id) { puzzle { version board { text valid } } } }';

/** Subscribes on a socket of its own. Resolves after the first event, to the function that closes it. */
export function watch({ url }, id, onVersion = () => {}) {
  const client = createClient({ url: url.replace('http', 'ws'), webSocketImpl: WebSocket, retryAttempts: 0 });
  return new Promise((resolve, reject) => {
    const next = ({ data }) => {
      onVersion(data.puzzleChanged.puzzle.version);
      resolve(() => client.dispose());
    };
    client.subscribe({ query: WATCH, variables: { id } }, { next, error: reject, complete() {} });
  });
}
