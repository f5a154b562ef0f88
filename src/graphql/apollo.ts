import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import { Refusal } from '../refusal.js';
import type { Context } from './context.js';
import { checkDepth } from './depth.js';
import { formatError, INTERNAL } from './errors.js';
import { schema } from './schema.js';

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
      limitsAndLogging(logger),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

function limitsAndLogging(logger: Logger): ApolloServerPlugin<Context> {
  const listener: GraphQLRequestListener<Context> = {
    didResolveOperation({ document, operation }) {
      if (operation) checkDepth(document, operation);
      return Promise.resolve();
    },
    willSendResponse({ errors, response, contextValue: { requestId } }) {
      if (!errors || response.body.kind !== 'single') return Promise.resolve();
      const result = response.body.singleResult;
      result.errors = result.errors?.map((sent, at) => {
        if (sent.extensions?.code === 'UNAVAILABLE')
          logger.warn({ requestId, err: errors[at].originalError }, sent.message);
        if (sent.extensions?.code !== INTERNAL) return sent;
        logger.error({ requestId, err: errors[at].originalError ?? errors[at] }, 'An operation failed.');
        return { ...sent, extensions: { ...sent.extensions, requestId } };
      });
      // Apollo takes any error from a plugin for a fault of the server.
      if (errors[0].originalError instanceof Refusal && !('data' in result)) response.http.status = 400;
      return Promise.resolve();
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}
