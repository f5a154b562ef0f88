import { useEffect, useRef, type ReactNode } from 'react';
import { samePlace, viewOf, type GameState, type Place } from './game.js';
import type { GameFragment } from './generated/operations.js';
import { marksAt } from './marks.js';
import type { Help } from './use-help.js';

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  readonly state: GameState;
  readonly puzzle: GameFragment;
  readonly help: Help | undefined;
  readonly selected: Place;
  readonly onSelect: (place: Place) => void;
}

const wordsFor = (flags: Record<string, unknown>): string[] => Object.keys(flags).filter((word) => flags[word]);

function focusSelected(grid: HTMLElement | null): void {
  grid?.querySelector<HTMLElement>('[aria-selected=true]')?.focus({ preventScroll: true });
}

export function Grid(props: Props): ReactNode {
  const { puzzle, help, selected } = props;
  const grid = useRef<HTMLDivElement>(null);
  const hasHelp = help !== undefined;
  useEffect(() => focusSelected(grid.current), [selected]);
  // The hint panel has the focus while it is open.
  useEffect(() => {
    if (!hasHelp) focusSelected(grid.current);
  }, [hasHelp]);

  return (
    <div ref={grid} role="grid" aria-label="Sudoku board" className={puzzle.board.solved ? 'grid solved' : 'grid'}>
      {puzzle.board.rows.map((cells, row) => (
        <div role="row" key={row} data-label={row + 1}>
          {cells.map((_, column) => (
            <Cell key={column} place={{ row, column }} {...props} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Cell({ state, puzzle, help, selected, onSelect, place }: Props & { place: Place }): ReactNode {
  const { value, notes } = viewOf(state, place);
  const { inPattern, isMistake, inContradiction, candidates, ruledOut, answer } = marksAt(help, place);
  const given = puzzle.givens.rows[place.row][place.column] !== null;
  const isSaved = value === puzzle.board.rows[place.row][place.column];
  const conflict = isSaved && puzzle.board.conflicts.some(({ cells }) => cells.some((cell) => samePlace(cell, place)));
  const isSelected = samePlace(place, selected);

  const label = [
    `Row ${place.row + 1}, column ${place.column + 1}`,
    value ?? 'empty',
    ...wordsFor({
      given,
      conflict,
      mistake: isMistake,
      'in the contradiction': inContradiction,
      'in the hint': inPattern,
      [`candidates ${candidates.join(' ')}`]: candidates.length > 0 && !answer,
      [`notes ${notes.join(' ')}`]: notes.length > 0 && !value,
      [`cannot be ${ruledOut.join(' or ')}`]: ruledOut.length > 0,
    }),
  ];
  const classes = wordsFor({
    given,
    wrong: conflict || isMistake || inContradiction,
    pattern: inPattern,
    inline: place.row === selected.row || place.column === selected.column,
    twin: value !== null && value === viewOf(state, selected).value,
  });

  return (
    <div
      role="gridcell"
      tabIndex={isSelected ? 0 : -1}
      aria-label={label.join(', ')}
      aria-selected={isSelected}
      aria-readonly={given}
      aria-invalid={conflict}
      className={classes.join(' ')}
      data-label={place.column + 1}
      onClick={() => onSelect(place)}
    >
      {(value ?? answer) ? (
        <span className={value ? 'digit' : 'digit answer'}>{value ?? answer}</span>
      ) : (
        <span className="notes">
          {DIGITS.map((digit) => {
            if (ruledOut.includes(digit)) return <s key={digit} data-digit={digit} />;
            const kinds = wordsFor({ noted: notes.includes(digit), candidate: candidates.includes(digit) });
            return <i key={digit} className={kinds.join(' ')} data-digit={kinds.length > 0 ? digit : undefined} />;
          })}
        </span>
      )}
    </div>
  );
}
