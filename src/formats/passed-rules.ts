import { rulesOf } from '../core/board.js';
import { RulesError, type Rules } from '../core/rules/rules.js';
import { isList, isObject } from './read/list.js';
import {
  ANY_SIZE,
  CLASSIC_SIZE,
  describeSize,
  plainRules,
  SIZES,
  sizeOfCount,
  type ExpectedSize,
} from './read/size.js';
import { readRulesInput, withRules } from './read/with-rules.js';
import { isProblem, type Problem, type Result } from './reading.js';

/** Rules that stand beside boards. Without a size, they become `Rules` once for each size that the boards have. */
export class PassedRules {
  readonly size: ExpectedSize;
  readonly #bySize = new Map<number, Rules | Problem>();

  private constructor(
    private readonly input: unknown,
    known?: Rules,
  ) {
    const { size, regions } = isObject(input) ? input : {};
    const stated = typeof size === 'number' ? size : isList(regions) ? sizeOfCount(regions.length) : undefined;
    this.size = known?.size ?? stated ?? ANY_SIZE;
    if (known) this.#bySize.set(known.size, known);
  }

  static of(rules: Rules): PassedRules {
    return new PassedRules(undefined, rules);
  }

  /** A problem where the RulesInput fits no board. If it states no size, the problem is that at `findLikelySize()`. */
  static read(input: unknown, findLikelySize = (): number => CLASSIC_SIZE): PassedRules | Problem {
    const passed = new PassedRules(input);
    const fits = (size: number): boolean => !('problem' in passed.#forSize(size));
    if (passed.size === ANY_SIZE && (fits(CLASSIC_SIZE) || SIZES.some(fits))) return passed;
    const rules = passed.#forSize(passed.size === ANY_SIZE ? findLikelySize() : passed.size);
    return 'problem' in rules ? rules : passed;
  }

  /** @throws RulesError where the RulesInput fits no board. */
  static parse(input: unknown, findLikelySize?: () => number): PassedRules {
    const passed = PassedRules.read(input, findLikelySize);
    if (passed instanceof PassedRules) return passed;
    throw new RulesError(passed.problem);
  }

  /** For a file: a puzzle that brings rules keeps them. */
  applyTo(result: Result): Result {
    if (isProblem(result) || result.hasOwnRules) return result;
    const rules = this.#forSize(rulesOf(result.board).size);
    return 'problem' in rules ? rules : withRules(result, rules);
  }

  /** For one board: its own rules must not differ from these, or one of the two would be dropped. */
  requireOf(result: Result): Result {
    if (isProblem(result) || !result.hasOwnRules) return this.applyTo(result);
    const own = rulesOf(result.board);
    const rules = this.#forSize(own.size);
    if ('problem' in rules) return rules;
    const isOnlySize = this.input !== undefined && rules.key === plainRules(own.size).key;
    if (rules.key === own.key || isOnlySize) return result;
    return {
      problem:
        'The board brings rules of its own, which differ from those beside it; pass only its cells, or no rules.',
    };
  }

  #forSize(size: number): Rules | Problem {
    if (this.size !== ANY_SIZE && !Object.is(this.size, size))
      return { problem: `This is a ${describeSize(size)} board, but the rules are for ${describeSize(this.size)}.` };
    const rules = this.#bySize.get(size) ?? readRulesInput(this.input, size);
    this.#bySize.set(size, rules);
    return rules;
  }
}
