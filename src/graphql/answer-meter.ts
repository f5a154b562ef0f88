import { setImmediate as nextTurn } from 'node:timers/promises';
import { GraphQLError, type GraphQLResolveInfo } from 'graphql';
import { isClassic, type Board } from '../core/board.js';
import { areClassic, type Rules } from '../core/rules/rules.js';
import { LIMITS } from '../limits.js';
import type { Budget } from '../puzzles/budget.js';
import type { VariantPrice } from '../puzzles/variant-cost.js';
import { limitExceeded } from '../refusal.js';
import { itemPrice } from './field-cost.js';

/** About this many points of an answer take some tens of milliseconds. */
const POINTS_PER_TURN = 25_000;

/** An object in a list takes about twice as long to build as its fields' points say. */
const LIST_FACTOR = 2;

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

  constructor(private readonly budget: Budget) {}

  /** Pays for a field's work on a variant, and gives the board back. */
  pay(board: Board, price: VariantPrice): Board {
    if (!isClassic(board)) this.payUnder(board.rules, price);
    return board;
  }

  payUnder(rules: Rules, price: VariantPrice): void {
    if (areClassic(rules)) return;
    this.#countingFailure(() => {
      // Working out a price takes a pass over the constraints.
      this.budget.mustHavePoints();
      this.budget.spend(price(rules));
    });
  }

  /** For a variant's list, pays for the items beyond those in its price. */
  payForItems(count: number, info: GraphQLResolveInfo): void {
    if (count <= 1) return;
    const { points, pricedLength } = itemPrice(info);
    if (count > pricedLength)
      this.#countingFailure(() => this.budget.spend((count - pricedLength) * points * LIST_FACTOR));
  }

  /** Pays for a variant's list that amounts to `count` items, and lets other requests in before it is built. */
  payAndPace<T>(items: readonly T[], count: number, info: GraphQLResolveInfo): readonly T[] | Promise<readonly T[]> {
    if (count <= 1) return items;
    this.payForItems(count, info);
    return this.#pace(items, count * itemPrice(info).points);
  }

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
    const overrun = (items.length - pricedLength) * points;
    this.#overrun += overrun;
    if (this.#overrun <= LIMITS.costOverrun) {
      this.#countingFailure(() => this.budget.count(overrun));
      return items;
    }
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

  #countingFailure(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw this.#counted(error);
    }
  }

  #counted(error: unknown): unknown {
    return ++this.#errors > LIMITS.errorsListed ? UNLISTED_ERROR : error;
  }
}
