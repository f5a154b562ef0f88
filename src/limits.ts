const MEGABYTE = 1024 * 1024;

/** What one request may ask for. docs/api.md lists these for users. */
export const LIMITS = {
  bodyBytes: 10 * MEGABYTE,
  /** To send the whole of a request. */
  requestMilliseconds: 30_000,
  queryBytes: MEGABYTE,
  queryTokens: 20_000,
  depth: 12,
  /** Brackets within brackets, in a query's text. Keeps recursive code off the end of the stack. */
  nesting: 64,
  operationsPerSocket: 100,
  boardsAtOnce: 1000,
  filterIds: 1000,
  pageSize: 1000,
  checkPageSize: 1_000_000,
  checkPageFailures: 1000,
  checkPageMilliseconds: 2000,
  unreadableListed: 100,
  solveMilliseconds: 10_000,
  solutionCount: 1_000_000,
} as const;
