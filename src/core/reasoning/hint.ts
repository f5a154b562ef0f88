import type { Board, Digit } from '../board.js';
import type { Notes } from '../play.js';
import { NO_LIMIT, type IsOver } from '../solver/time-limit.js';
import { cellAt, positionOf, type Position } from '../units.js';
import { cellOf, digitOf, Grid, type Candidate } from './grid.js';
import { nextStep, takeStep } from './next-step.js';
import { solutionIfUnfinished } from './rate.js';
import type { Reasons, Step } from './step.js';

export interface HintStep {
  readonly technique: string;
  readonly explanation: string;
  readonly cells: readonly Position[];
  readonly eliminations: readonly { readonly cell: Position; readonly values: readonly Digit[] }[];
}

export interface Hint {
  readonly cell: Position;
  readonly value: Digit;
  readonly steps: readonly HintStep[];
}

type Explained = Step & Reasons;

/** The easiest next digit, and the steps that it depends on. */
export function findHint(board: Board, isOver: IsOver = NO_LIMIT): Hint | null {
  const solution = solutionIfUnfinished(board, isOver);
  if (!solution) return null;
  const grid = Grid.of(board);
  const taken: Explained[] = [];
  for (;;) {
    const step = nextStep(grid, solution, isOver);
    for (const part of step.uncovers ? [step, step.uncovers] : [step]) {
      taken.push({ ...part, ...part.explain() });
      if (part.placement === undefined) continue;
      return {
        cell: positionOf(cellOf(part.placement)),
        value: digitOf(part.placement),
        steps: keepNeeded(taken).map(toHintStep),
      };
    }
    takeStep(grid, step);
  }
}

/** Leaves out each step whose eliminations the notes show already. A cell without notes shows nothing. */
export function withoutNotedSteps(hint: Hint, notes: Notes): Hint {
  const isNoted = ({ eliminations }: HintStep): boolean =>
    eliminations.every(({ cell, values }) =>
      notes[cellAt(cell.row, cell.column)]?.every((digit) => !values.includes(digit)),
    );
  return { ...hint, steps: hint.steps.filter((step) => step === hint.steps.at(-1) || !isNoted(step)) };
}

/** Walks back from the last step, and keeps each that removed a premise of one already kept. */
function keepNeeded(steps: readonly Explained[]): Explained[] {
  const premises = new Set<Candidate>();
  const kept: Explained[] = [];
  for (const step of steps.toReversed()) {
    if (kept.length > 0 && !step.eliminations.some((candidate) => premises.has(candidate))) continue;
    kept.unshift(step);
    for (const premise of step.premises) premises.add(premise);
  }
  return kept;
}

function toHintStep({ technique, explanation, cells, eliminations }: Explained): HintStep {
  const sorted = eliminations.toSorted((a, b) => a - b);
  return {
    technique,
    explanation,
    cells: [...new Set(cells)].map(positionOf),
    eliminations: [...new Set(sorted.map(cellOf))].map((cell) => ({
      cell: positionOf(cell),
      values: sorted.filter((candidate) => cellOf(candidate) === cell).map(digitOf),
    })),
  };
}
