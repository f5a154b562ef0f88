import { isClassic, type Board } from '../core/board.js';
import { LIMITS } from '../limits.js';
import { limitExceeded, type Refusal } from '../refusal.js';
import { pointsToRead, pointsToSend, type VariantPrice } from './variant-cost.js';

/**
 * The points of one operation. It is priced before it runs as if all its boards were classic, and pays more for
 * each variant once the rules are known.
 */
export class Budget {
  #total = 0;
  #limit: number = LIMITS.cost + LIMITS.costOverrun;
  #refusal: Refusal | undefined;
  #lastRules: string | undefined;
  #lastRead: Promise<unknown> | undefined;

  /** `onSpend` gets the points that were not in the operation's price. */
  constructor(private readonly onSpend: (points: number) => void) {}

  get total(): number {
    return this.#total;
  }

  /** `highestPrice` is the limit on the price of this kind of operation. */
  start(price: number, highestPrice: number): void {
    this.#total = price;
    this.#limit = highestPrice + LIMITS.costOverrun;
  }

  /** Counts points towards the limit, without charging for them. */
  count(points: number): void {
    this.#total += points;
    if (this.#total <= this.#limit) return;
    throw (this.#refusal ??= limitExceeded(
      'With the size and constraints of its boards, the operation costs more points',
      this.#limit,
      'ask for less at once',
    ));
  }

  /** Call it before the work, where the points are known by then. */
  spend(points: number): void {
    this.count(points);
    this.onSpend(points);
  }

  /** Gives the board back. A classic one is paid for already. */
  pay(board: Board, price: VariantPrice): Board {
    if (!isClassic(board)) this.spend(price(board.rules));
    return board;
  }

  /** For the store to call with a row's rules, before it checks them. It need not check the same ones again. */
  readonly onRules = (key: string): void => {
    this.spend(key === this.#lastRules ? pointsToSend(key) / 2 : pointsToRead(key));
    this.#lastRules = key;
  };

  /** Runs large reads one after another, so that they are paid for before all their rows are in memory. */
  inTurn<T>(read: () => Promise<T>): Promise<T> {
    const start = async (): Promise<T> => {
      this.count(0);
      return read();
    };
    return (this.#lastRead = this.#lastRead ? this.#lastRead.then(start, start) : start());
  }
}
