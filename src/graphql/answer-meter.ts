import { setImmediate as nextTurn } from 'node:timers/promises';
import { GraphQLError, type GraphQLResolveInfo } from 'graphql';
import { LIMITS } from '../limits.js';
import { limitExceeded } from '../refusal.js';
import { itemPrice } from './field-cost.js';

/** About this many points of an answer take some tens of milliseconds. */
const POINTS_PER_TURN = 25_000;

/** Stands for each error past those that are listed. It has a path, so graphql passes it on and builds no other. */
export const UNLISTED_ERROR = new GraphQLError('This error is not listed.', { path: [] });

/** Shared by all requests, so that large answers are built one after another and are not all in memory at once. */
let lastTurn = Promise.resolve();

/** Bounds the work of building one answer. */
export class AnswerMeter {
  #points = 0;
  #turn: Promise<void> | undefined;
  #overrun = 0;
  #errors = 0;

  /** Once the answer has grown large, delays an object to a later turn of the event loop, to let other requests in. */
  pace<T>(object: T | Promise<T>, info: GraphQLResolveInfo): T | Promise<T> {
    return this.#pace(object, itemPrice(info).points);
  }

  paceAll<T>(objects: readonly (T | Promise<T>)[], info: GraphQLResolveInfo): (T | Promise<T>)[] {
    const { points } = itemPrice(info);
    return objects.map((object) => this.#pace(object, points));
  }

  #pace<T>(object: T | Promise<T>, points: number): T | Promise<T> {
    if (this.#points > POINTS_PER_TURN) {
      this.#points = 0;
      this.#turn = lastTurn = lastTurn.then(() => nextTurn());
    }
    this.#points += points;
    if (!this.#turn) return object;
    // An object that is still to come may fail, and its failure needs a handler at once.
    return object instanceof Promise
      ? Promise.all([object, this.#turn]).then(() => object)
      : this.#turn.then(() => object);
  }

  /** For a list that was priced at its usual length. Refuses once such lists have run far over their price. */
  checkLength<T>(items: readonly T[], info: GraphQLResolveInfo): readonly T[] {
    if (items.length === 0) return items;
    const { points, pricedLength } = itemPrice(info);
    if (items.length <= pricedLength) return items;
    this.#overrun += (items.length - pricedLength) * points;
    if (this.#overrun <= LIMITS.costOverrun) return items;
    throw this.#counted(
      limitExceeded(
        'The lists in this answer exceed their price by more points',
        LIMITS.costOverrun,
        'ask for less at once',
      ),
    );
  }

  /** For a field that can fail on every object of a list. An error takes far longer to build than a value. */
  countFailure<T>(value: Promise<T>): Promise<T> {
    return value.catch((error: unknown) => {
      throw this.#counted(error);
    });
  }

  #counted(error: unknown): unknown {
    return ++this.#errors > LIMITS.errorsListed ? UNLISTED_ERROR : error;
  }
}
