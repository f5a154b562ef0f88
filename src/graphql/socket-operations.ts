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
import { compiledIfFrequent } from './compiled.js';
import type { Context, Reporter } from './context.js';
import { maskErrors } from './errors.js';
import { checkQueryText } from './query-text.js';
import { schema } from './schema.js';

/** What a socket provides for one operation. */
export interface SocketOperation {
  readonly context: Context;
  /** Runs one execution, with a solver of its own. */
  run<T>(cost: number, work: (context: Context) => Promise<T>): Promise<T>;
  /** Pays for an event, and waits until the caller's rate limit allows that. */
  pace(cost: number): Promise<void>;
}

const operationOf = (args: ExecutionArgs) => args.contextValue as SocketOperation & { cost: number };

/** graphql-ws wants error objects, and these are masked already. */
class SentError extends GraphQLError {
  constructor(private readonly sent: ReturnType<GraphQLError['toJSON']>) {
    super(sent.message);
  }

  override toJSON(): ReturnType<GraphQLError['toJSON']> {
    return this.sent;
  }
}

export function toSocketErrors(errors: readonly unknown[], context: Reporter): GraphQLError[] {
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
  const admitted: { document: DocumentNode; cost: number }[] = [];
  const { body } = await apollo.executeOperation(
    { query, operationName: operationName ?? undefined, variables: variables ?? undefined },
    { contextValue: { ...operation.context, takeOver: (document, cost) => admitted.push({ document, cost }) } },
  );
  const errors = body.kind === 'single' ? body.singleResult.errors : undefined;
  if (errors) return errors.map((sent) => new SentError(sent));
  const [{ document, cost }] = admitted;
  return { schema, document, operationName, variableValues: variables, contextValue: { ...operation, cost } };
}

export function executeOnSocket(args: ExecutionArgs): Promise<ExecutionResult> {
  const operation = operationOf(args);
  return operation
    .run(operation.cost, async (context) => {
      const run = compiledIfFrequent(args.document, args.operationName);
      const result = await run?.(args.variableValues ?? {}, context, args.rootValue);
      return masked(result ?? (await execute({ ...args, contextValue: context })), context);
    })
    .catch((error: unknown) => ({ errors: toSocketErrors([error], operation.context) }));
}

/** Each event is run as a request of its own, so that it has the whole time limit. */
export async function subscribeOnSocket(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const operation = operationOf(args);
  const { context } = operation;
  const source = await createSourceEventStream({ ...args, contextValue: context });
  if (!(Symbol.asyncIterator in source)) return masked(source, context);

  const events = source[Symbol.asyncIterator]();
  const results = {
    async next() {
      const event = await events.next();
      if (event.done) return event;
      await operation.pace(operation.cost);
      return { value: await executeOnSocket({ ...args, rootValue: event.value }) };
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
