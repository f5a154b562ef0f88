import type { Digit } from '../board.js';
import type { Position } from '../units.js';
import { cellOf, digitOf, type Grid } from './grid.js';
import type { Reasons, Step } from './step.js';

export type Explained = Step & Reasons;

/** A step in the public form, as hints and solve paths give it. */
export interface ExplainedStep {
  readonly technique: string;
  readonly score: number;
  readonly explanation: string;
  readonly cells: readonly Position[];
  readonly eliminations: readonly { readonly cell: Position; readonly values: readonly Digit[] }[];
  readonly placement: { readonly cell: Position; readonly value: Digit } | null;
}

export function toExplainedStep(
  grid: Grid,
  { technique, score, explanation, cells, eliminations, placement }: Explained,
): ExplainedStep {
  const { positionOf } = grid.layout.geometry;
  const sorted = eliminations.toSorted((a, b) => a - b);
  return {
    technique,
    score,
    explanation,
    cells: [...new Set(cells)].map(positionOf),
    eliminations: [...new Set(sorted.map(cellOf))].map((cell) => ({
      cell: positionOf(cell),
      values: sorted.filter((candidate) => cellOf(candidate) === cell).map(digitOf),
    })),
    placement: placement === undefined ? null : { cell: positionOf(cellOf(placement)), value: digitOf(placement) },
  };
}
