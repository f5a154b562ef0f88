import type { ApolloServer } from '@apollo/server';
import {
  createSourceEventStream,
  execute,
  GraphQLError,
  locatedError,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import type { Context } from './context.js';
import { maskErrors } from './errors.js';
import { checkQueryText } from './query-text.js';
import { schema } from './schema.js';

/** An operation that came over a socket, and how to run it once with a solver of its own. */
export interface SocketOperation {
  readonly context: Context;
  withFreshContext<T>(work: (context: Context) => Promise<T>): Promise<T>;
}

const operationOf = (args: ExecutionArgs): SocketOperation => args.contextValue as SocketOperation;

/** graphql-ws wants error objects, and these are masked already. */
class SentError extends GraphQLError {
  constructor(private readonly sent: ReturnType<GraphQLError['toJSON']>) {
    super(sent.message);
  }

  override toJSON(): ReturnType<GraphQLError['toJSON']> {
    return this.sent;
  }
}

export function toSocketErrors(errors: readonly unknown[], context: Context): GraphQLError[] {
  const located = errors.map((error) => (error instanceof GraphQLError ? error : locatedError(error, undefined)));
  return maskErrors(located, context).map((sent) => new SentError(sent));
}

function masked(result: ExecutionResult, context: Context): ExecutionResult {
  if (!result.errors) return result;
  // With no data at all, the variables were at fault. Apollo gives that code over HTTP.
  if (!('data' in result))
    for (const error of result.errors) if (!error.path) error.extensions.code ??= 'BAD_USER_INPUT';
  return { ...result, errors: toSocketErrors(result.errors, context) };
}

/** Has Apollo parse, validate and limit the operation, exactly as over HTTP. */
export async function admit(
  apollo: ApolloServer<Context>,
  payload: SubscribePayload,
  operation: SocketOperation,
): Promise<ExecutionArgs | GraphQLError[]> {
  const { query, operationName, variables } = payload;
  checkQueryText(query);
  const admitted: DocumentNode[] = [];
  const { body } = await apollo.executeOperation(
    { query, operationName: operationName ?? undefined, variables: variables ?? undefined },
    { contextValue: { ...operation.context, takeOver: (document) => admitted.push(document) } },
  );
  const errors = body.kind === 'single' ? body.singleResult.errors : undefined;
  if (errors) return errors.map((sent) => new SentError(sent));
  return { schema, document: admitted[0], operationName, variableValues: variables, contextValue: operation };
}

export function executeOnSocket(args: ExecutionArgs): Promise<ExecutionResult> {
  return operationOf(args).withFreshContext(async (context) =>
    masked(await execute({ ...args, contextValue: context }), context),
  );
}

/** Each event is run as a request of its own, so that it has the whole time limit. */
export async function subscribeOnSocket(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const { context } = operationOf(args);
  const source = await createSourceEventStream({ ...args, contextValue: context });
  if (!(Symbol.asyncIterator in source)) return masked(source, context);

  const events = source[Symbol.asyncIterator]();
  const results = {
    async next() {
      const event = await events.next();
      return event.done ? event : { value: await executeOnSocket({ ...args, rootValue: event.value }) };
    },
    async return() {
      await events.return?.();
      return { done: true, value: undefined } as const;
    },
    [Symbol.asyncIterator]: () => results,
    // graphql-ws ends only what it takes for a generator.
    [Symbol.toStringTag]: 'AsyncGenerator',
  };
  return results;
}
