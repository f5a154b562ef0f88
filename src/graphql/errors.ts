import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { MalformedBoardError } from '../formats/parse-board.js';
import { Refusal, type RefusalCode } from '../refusal.js';
import type { Reporter } from './context.js';

const INTERNAL = 'INTERNAL_SERVER_ERROR';

/** GraphQL's own messages quote the offending value, which can be megabytes long. */
const LONGEST_MESSAGE = 1000;

function causeOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? causeOf(error.originalError) : error;
}

function shorten(message: string): string {
  const half = LONGEST_MESSAGE / 2;
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
}

/** What a client may see of an error. Only refusals and faults in the request itself keep their words. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = causeOf(error);
  if (cause instanceof Refusal) {
    return { ...formatted, message: cause.message, extensions: { code: cause.code, ...cause.details } };
  }
  if (cause instanceof MalformedBoardError) {
    return { ...formatted, extensions: { code: 'MALFORMED_BOARD', line: cause.line } };
  }
  const code = formatted.extensions?.code ?? INTERNAL;
  if (code !== INTERNAL) return { ...formatted, message: shorten(formatted.message), extensions: { code } };
  // A variable with a default may still be passed as null, which only execution finds out.
  if (cause instanceof GraphQLError && cause.message.startsWith('Argument "')) {
    return { ...formatted, extensions: { code: 'BAD_USER_INPUT' } };
  }
  return { ...formatted, message: 'The server failed to answer. Its log has the cause.', extensions: { code } };
}

/** Logs what the operator should know of, and gives the client the id to find it by. */
export function logError(
  sent: GraphQLFormattedError,
  error: unknown,
  { logger, requestId, countError }: Reporter,
): GraphQLFormattedError {
  const code = sent.extensions?.code;
  countError(String(code));
  if (code === 'UNAVAILABLE') logger.warn({ requestId, err: causeOf(error) }, sent.message);
  if (code !== INTERNAL) return sent;
  logger.error({ requestId, err: causeOf(error) }, 'A request failed.');
  return { ...sent, extensions: { code, requestId } };
}

/** Both of the above, for errors that do not pass through Apollo. */
export function maskErrors(errors: readonly GraphQLError[], context: Reporter): GraphQLFormattedError[] {
  return errors.map((error) => logError(formatError(error.toJSON(), error), error, context));
}

const HTTP_STATUSES: Partial<Record<RefusalCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** For the refusal of a whole request. */
export const httpStatusOf = ({ code }: Refusal): number => HTTP_STATUSES[code] ?? 400;
