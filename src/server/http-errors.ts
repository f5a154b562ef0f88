import type { FastifyError, FastifyReply } from 'fastify';
import { locatedError } from 'graphql';
import type { Logger } from 'pino';
import { maskErrors } from '../graphql/errors.js';
import { LIMITS } from '../limits.js';
import { limitExceeded, Refusal, type RefusalCode } from '../refusal.js';

const STATUSES: Partial<Record<RefusalCode, number>> = {
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  UNAVAILABLE: 503,
};

function toRefusal(error: FastifyError): Refusal | undefined {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return limitExceeded('The request body has more bytes', LIMITS.bodyBytes, 'split it, or use the command line');
  }
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') {
    return new Refusal('BAD_REQUEST', 'A POST body must be JSON, sent with Content-Type: application/json.');
  }
  return (error.statusCode ?? 500) < 500 ? new Refusal('BAD_REQUEST', error.message) : undefined;
}

export const statusOf = ({ code }: Refusal): number => STATUSES[code] ?? 400;

/** Answers what fails before an operation runs, in the shape of a GraphQL error. */
export function sendError(logger: Logger, error: FastifyError | Refusal, reply: FastifyReply): FastifyReply {
  const [cause, status] =
    error instanceof Refusal ? [error, statusOf(error)] : [toRefusal(error) ?? error, error.statusCode ?? 500];
  // Closing on a client that is still sending would cost it the answer. The rest is read and dropped.
  reply.removeHeader('connection');
  return reply
    .code(status)
    .send({ errors: maskErrors([locatedError(cause, undefined)], { logger, requestId: reply.request.id }) });
}
