import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

export const WATCH =
  'subscription ($id: ID!) { puzzleChanged(id: $id) { puzzleId puzzle { version board { text } } } }';

/** A graphql-ws client that never reconnects. */
export function connect(url, connectionParams, headers) {
  const connection = { closedWith: undefined };
  const client = createClient({
    url: url.replace('http', 'ws'),
    webSocketImpl: class extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { headers });
      }
    },
    connectionParams,
    retryAttempts: 0,
    lazy: false,
    onNonLazyError: () => {},
    on: { opened: (socket) => (connection.socket = socket), closed: ({ code }) => (connection.closedWith = code) },
  });
  onTestFinished(() => connection.socket?.terminate());

  /** Collects results as they arrive. Errors of the whole operation are a result too. */
  connection.start = (query, variables) => {
    const stream = { results: [] };
    stream.ended = new Promise((resolve) => {
      const error = (errors) => resolve(Array.isArray(errors) && stream.results.push({ errors }));
      stream.stop = client.subscribe(
        { query, variables },
        { next: (result) => stream.results.push(result), error, complete: resolve },
      );
    });
    return stream;
  };
  connection.send = async (query, variables) => {
    const { results, ended } = connection.start(query, variables);
    await ended;
    return results[0];
  };
  connection.watch = (id, query = WATCH) => {
    const stream = connection.start(query, { id });
    return { ...stream, versions: () => stream.results.map(({ data }) => data.puzzleChanged.puzzle?.version ?? null) };
  };
  return connection;
}
