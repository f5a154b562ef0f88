/** Maps in order, with up to `ahead` items in progress, so that the threads never wait for the reader. */
export async function* mapAhead<T, R>(
  items: AsyncIterable<T> | Iterable<T>,
  ahead: number,
  map: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const running: Promise<R>[] = [];
  for await (const item of items) {
    const result = map(item);
    // A failure surfaces in its turn, and until then must not count as unhandled.
    result.catch(() => undefined);
    if (running.push(result) >= ahead) yield* running.splice(0, 1);
  }
  yield* running;
}
