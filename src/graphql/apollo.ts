import { ApolloServer, HeaderMap, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { getOperationAST, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../refusal.js';
import type { Context } from './context.js';
import { checkDepth } from './depth.js';
import { formatError, logError } from './errors.js';
import { schema } from './schema.js';

const listener: GraphQLRequestListener<Context> = {
  didResolveOperation({ document, operation, contextValue }) {
    if (operation?.operation === OperationTypeNode.SUBSCRIPTION && !contextValue.takeOver) {
      throw new Refusal('BAD_REQUEST', 'A subscription needs a WebSocket; connect to this address with graphql-ws.');
    }
    if (operation) checkDepth(document, operation);
    return Promise.resolve();
  },

  responseForOperation({ document, contextValue: { takeOver }, request }) {
    if (!takeOver || !getOperationAST(document, request.operationName)) return Promise.resolve(null);
    takeOver(document);
    return Promise.resolve({ http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult: {} } });
  },

  willSendResponse({ errors, response, contextValue }) {
    if (!errors || response.body.kind !== 'single') return Promise.resolve();
    const result = response.body.singleResult;
    result.errors = result.errors?.map((sent, at) => logError(sent, errors[at], contextValue));
    // Apollo takes any error from a plugin for a fault of the server.
    if (errors[0].originalError instanceof Refusal && !('data' in result)) response.http.status = 400;
    return Promise.resolve();
  },
};

export async function startApollo(logger: Logger): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger,
    formatError,
    // Nothing below may depend on NODE_ENV or on Apollo's own environment variables.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // It blocks plain GET requests. server/origins.ts does its job instead.
    csrfPrevention: false,
    plugins: [
      { requestDidStart: () => Promise.resolve(listener) },
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
