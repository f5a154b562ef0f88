import { hasUnprintable } from '../formats/names.js';
import { show } from '../formats/reading.js';
import type { Optional } from '../puzzles/arguments.js';
import type { Slice } from '../puzzles/browse.js';
import { Refusal } from '../refusal.js';

type CursorKind = 'puzzle' | 'collection';

export interface PageInfo {
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly startCursor?: string;
  readonly endCursor?: string;
}

export interface Connection<T> {
  readonly nodes: readonly T[];
  readonly edges: readonly { readonly cursor: string; readonly node: T }[];
  readonly pageInfo: PageInfo;
}

export function toCursor(kind: CursorKind, key: string | number): string {
  return Buffer.from(`${kind}:${key}`).toString('base64url');
}

function fromCursor(kind: CursorKind, cursor: Optional<string>, isKey: (key: string) => boolean): string | undefined {
  if (cursor === null || cursor === undefined) return undefined;
  const key = Buffer.from(cursor, 'base64url')
    .toString()
    .slice(kind.length + 1);
  if (toCursor(kind, key) === cursor && isKey(key)) return key;
  throw new Refusal(
    'BAD_USER_INPUT',
    `after is ${show(cursor)}, but must be a cursor from an earlier page of this list.`,
  );
}

export function fromPuzzleCursor(cursor: Optional<string>): number | undefined {
  const key = fromCursor('puzzle', cursor, (text) => /^\d+$/.test(text) && Number(text) < 2 ** 31);
  return key === undefined ? undefined : Number(key);
}

export function fromCollectionCursor(cursor: Optional<string>): string | undefined {
  return fromCursor('collection', cursor, (text) => !hasUnprintable(text));
}

export function toConnection<T, N>(
  { items, hasMore }: Slice<T>,
  hasPreviousPage: boolean,
  cursorOf: (item: T) => string,
  nodeOf: (item: T) => N,
): Connection<N> {
  const edges = items.map((item) => ({ cursor: cursorOf(item), node: nodeOf(item) }));
  return {
    edges,
    nodes: edges.map((edge) => edge.node),
    pageInfo: {
      hasNextPage: hasMore,
      hasPreviousPage,
      startCursor: edges.at(0)?.cursor,
      endCursor: edges.at(-1)?.cursor,
    },
  };
}
