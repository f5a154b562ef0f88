import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { formatError, INTERNAL } from '../graphql/errors.js';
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

/** Answers what fails before an operation runs, in the shape of a GraphQL error. */
export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  // Closing on a client that is still sending would cost it the answer. The rest is read and dropped.
  reply.removeHeader('connection');
  const isOurs = error instanceof Refusal;
  const refusal = isOurs ? error : toRefusal(error);
  const sent = formatError({ message: error.message }, refusal ?? error);
  if (refusal) return reply.code((isOurs ? STATUSES[error.code] : error.statusCode) ?? 400).send({ errors: [sent] });

  request.log.error({ err: error }, 'A request failed.');
  return reply.code(500).send({ errors: [{ ...sent, extensions: { code: INTERNAL, requestId: request.id } }] });
}
