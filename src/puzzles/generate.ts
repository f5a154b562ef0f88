import { randomUUID } from 'node:crypto';
import type { Board } from '../core/board.js';
import { mustBeGeneratable, type GenerateOptions, type Layout, type Symmetry } from '../core/generator/generate.js';
import { whyNotApplicable } from '../core/reasoning/applicable.js';
import { findTechnique, type TechniqueEntry } from '../core/reasoning/catalog.js';
import { difficultyOf, type Difficulty } from '../core/reasoning/rate.js';
import { areClassic, CLASSIC, type Rules, type RulesInput } from '../core/rules/rules.js';
import { toCountedRules, withMeter } from '../formats/reading-meter.js';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import { checkName, checkTechnique, type Optional } from './arguments.js';
import type { Budget } from './budget.js';
import type { Scope } from './scope.js';
import { inTime } from './solve.js';
import { toGenerate } from './variant-cost.js';

export interface GenerateInput {
  readonly difficulty?: Optional<Difficulty>;
  readonly symmetry?: Optional<Symmetry>;
  readonly seed?: Optional<string>;
  readonly technique?: Optional<string>;
  readonly rules?: Optional<RulesInput>;
  readonly layout?: Optional<Layout>;
}

/** Without a seed, a random one is used. */
export type GenerateRequest = Omit<GenerateOptions, 'seed'> & { readonly seed?: string };

export function checkGenerateInput(input: GenerateInput, budget?: Budget): GenerateRequest {
  const { difficulty, symmetry, seed, technique: typed } = input;
  const name = checkTechnique('technique', typed);
  const technique = name === undefined ? undefined : findTechnique(name);
  const rules = input.rules ? withMeter(budget, () => toCountedRules(input.rules)) : CLASSIC;
  const layout = input.layout ?? undefined;
  mustBeGeneratable({ rules, layout });
  if (technique) mustApply(technique, layout ? likeLayout(rules, layout) : rules);
  if (technique && difficulty) mustAgree(technique, difficulty);
  return {
    difficulty: difficulty ?? undefined,
    symmetry: symmetry ?? 'ROTATE_180',
    seed: checkName('seed', seed),
    technique,
    rules: areClassic(rules) ? undefined : rules,
    layout,
  };
}

/** Stands for the rules that a layout will give, of which only the kinds matter here. */
function likeLayout(rules: Rules, layout: Layout): Rules {
  const key = layout + rules.key;
  if (layout === 'JIGSAW') return { ...rules, key, boxHeight: null };
  return { ...rules, key, constraints: [...rules.constraints, { kind: 'CAGE', cells: [0], value: 1, digits: [] }] };
}

function mustApply(technique: TechniqueEntry, rules: Rules): void {
  const why = whyNotApplicable(technique, rules);
  if (why) throw new Refusal('BAD_USER_INPUT', `${why}; choose another technique, or other rules.`);
}

function mustAgree({ name, score, highestScore }: TechniqueEntry, difficulty: Difficulty): void {
  const possible = new Set([score, highestScore].map(difficultyOf));
  if (possible.has(difficulty)) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    `difficulty is ${difficulty}, but a puzzle whose hardest technique is ${name} is ${[...possible].join(' or ')}; change one, or leave difficulty out.`,
  );
}

export async function generateBoard({ solver, budget }: Scope, request: GenerateRequest): Promise<Board> {
  if (request.rules ?? request.layout) budget?.spend(toGenerate(request.rules ?? CLASSIC));
  const board = await solver.run('generate', { ...request, seed: request.seed ?? randomUUID() });
  if (board || !request.technique) return inTime(board, 'a new board');
  throw new Refusal(
    'TIMED_OUT',
    `The request's ${LIMITS.solveMilliseconds / 1000} seconds of solving ran out before a board whose hardest technique is ${request.technique.name} was found; ` +
      'try again with another seed or none, or use the generate command, which keeps searching.',
  );
}
