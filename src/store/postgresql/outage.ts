import { inspect } from 'node:util';

/** By SQLSTATE, by Prisma's kind of error, or by the words of Node and the driver. */
const OUTAGES: readonly (readonly [RegExp, string])[] = [
  [/originalCode: '53100'/, 'its disk is full'],
  [/originalCode: '(?:55P03|40001|40P01|57014)'/, 'another transaction has locked it'],
  [/originalCode: '25006'/, 'it is read-only'],
  [/originalCode: '(?:08...|53...|57P..|58...|25P03)'/, 'it is restarting or overloaded'],
  [
    /kind: '(?:DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)'|code: 'E(?:CONN\w+|PIPE|TIMEDOUT|\w+UNREACH|NOTFOUND|AI_AGAIN|NOENT)'|Connection terminated|not queryable|timeout exceeded when|Query read timeout/,
    'it cannot be reached',
  ],
];

/** Prisma keeps the driver's error at different depths, according to the call, so the whole error is searched. */
export function findOutage(error: Error): string | undefined {
  const text = inspect(error, { depth: 6 });
  return OUTAGES.find(([pattern]) => pattern.test(text))?.[1];
}
