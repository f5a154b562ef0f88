import { isClassic, type Board } from '../core/board.js';
import { areClassic, type Rules } from '../core/rules/rules.js';
import type { ReadingMeter } from '../formats/reading-meter.js';
import { LIMITS } from '../limits.js';
import { limitExceeded, type Refusal } from '../refusal.js';
import type { RowMeter } from '../store/puzzle-row.js';
import {
  pointsToCheck,
  pointsToRead,
  pointsToReadPlay,
  pointsToSend,
  pointsToUnpack,
  type VariantPrice,
} from './variant-cost.js';

/** What `start` takes, to continue a budget on another thread. */
export interface BudgetState {
  readonly total: number;
  readonly highestPrice: number;
}

/**
 * The points of one operation. It is priced before it runs as if all its boards were classic, and pays more for
 * each variant once the rules are known.
 */
export class Budget implements ReadingMeter, RowMeter {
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

  get state(): BudgetState {
    return { total: this.#total, highestPrice: this.#limit - LIMITS.costOverrun };
  }

  /** Work that can end early does so from here on, which leaves points for its answer. */
  get isLow(): boolean {
    return this.#total > this.#limit - LIMITS.costOverrun;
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
      'With the size, constraints and chains of its boards, the operation costs more points',
      this.#limit,
      'ask for less at once',
    ));
  }

  /** For work that is paid for only once it is done. */
  mustHavePoints(): void {
    this.count(0);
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

  payUnder(rules: Rules, price: VariantPrice): void {
    if (!areClassic(rules)) this.spend(price(rules));
  }

  onUnpacked(characters: number): void {
    this.spend(pointsToUnpack(characters));
  }

  onRulesInput(input: unknown, sizeIfOmitted: number): void {
    this.spend(pointsToCheck(input, sizeIfOmitted));
  }

  onVariantRow(rules: string): void {
    // The store does not check the same rules again.
    this.spend(rules === this.#lastRules ? pointsToSend(rules) / 2 : pointsToRead(rules));
    this.#lastRules = rules;
  }

  onVariantPlay(json: string): void {
    this.spend(pointsToReadPlay(json));
  }

  /** Runs large reads one after another, so that they are paid for before all their rows are in memory. */
  inTurn<T>(read: () => Promise<T>): Promise<T> {
    const start = async (): Promise<T> => {
      this.mustHavePoints();
      return read();
    };
    return (this.#lastRead = this.#lastRead ? this.#lastRead.then(start, start) : start());
  }
}
