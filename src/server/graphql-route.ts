import { HeaderMap, type ApolloServer, type HTTPGraphQLRequest } from '@apollo/server';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../graphql/context.js';
import { checkQueryText } from '../graphql/query-text.js';
import { checkOrigin } from './origins.js';
import { sendPage } from './pages.js';
import { newContext, type Runtime } from './runtime.js';

function queryOf({ method, query, body }: FastifyRequest): unknown {
  const parameters = method === 'POST' ? body : query;
  return typeof parameters === 'object' && parameters !== null && 'query' in parameters ? parameters.query : undefined;
}

function toApolloRequest({ method, url, headers, body }: FastifyRequest): HTTPGraphQLRequest {
  const wanted = new HeaderMap();
  if (headers.accept) wanted.set('accept', headers.accept);
  if (headers['content-type']) wanted.set('content-type', headers['content-type']);
  return { method, headers: wanted, search: url.includes('?') ? url.slice(url.indexOf('?')) : '', body };
}

/** Serves `/graphql`: the playground to a browser's address bar, and Apollo Server to all else. */
export function addGraphqlRoute(app: FastifyInstance, apollo: ApolloServer<Context>, runtime: Runtime): void {
  app.all('/graphql', async (request, reply) => {
    const { method, headers } = request;
    if ((method === 'GET' || method === 'HEAD') && headers.accept?.startsWith('text/html')) {
      return sendPage(reply.header('vary', 'accept'), 'playground');
    }
    checkOrigin(runtime.settings, headers);
    const query = queryOf(request);
    if (typeof query === 'string') checkQueryText(query);

    const context = newContext(runtime, request.id);
    reply.raw.once('close', () => context.solver.cancel());
    const response = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: toApolloRequest(request),
      context: () => Promise.resolve(context),
    });
    if (response.body.kind !== 'complete') throw new Error('The schema has no incremental delivery.');

    for (const [name, value] of response.headers) reply.header(name, value);
    const status = isAnswerForPlainJson(response.status, response.headers, response.body.string)
      ? 200
      : response.status;
    return reply
      .header('cache-control', 'no-store')
      .code(status ?? 200)
      .send(response.body.string);
  });
}

/** Under `application/json`, GraphQL over HTTP wants status 200 for every well-formed request. */
function isAnswerForPlainJson(status: number | undefined, headers: HeaderMap, body: string): boolean {
  if (status !== 400 || !headers.get('content-type')?.startsWith('application/json')) return false;
  return !body.includes('"code":"BAD_REQUEST"');
}
