import { useEffect, useRef, type ReactNode } from 'react';
import { samePlace, viewOf, type GameState, type Place } from './game.js';
import type { GameFragment } from './generated/operations.js';
import { marksAt, type Help } from './help.js';

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  readonly state: GameState;
  readonly puzzle: GameFragment;
  readonly help: Help | undefined;
  readonly selected: Place;
  readonly onSelect: (place: Place) => void;
}

const wordsFor = (flags: Record<string, unknown>): string[] => Object.keys(flags).filter((word) => flags[word]);

export function Grid(props: Props): ReactNode {
  const { puzzle, selected } = props;
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    grid.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus({ preventScroll: true });
  }, [selected]);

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
  const { inPattern, isMistake, ruledOut, answer } = marksAt(help, place);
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
      'in the hint': inPattern,
      [`notes ${notes.join(' ')}`]: notes.length > 0 && !value,
      [`cannot be ${ruledOut.join(' or ')}`]: ruledOut.length > 0,
    }),
  ];
  const classes = wordsFor({
    given,
    wrong: conflict || isMistake,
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
          {DIGITS.map((digit) =>
            ruledOut.includes(digit) ? <s key={digit}>{digit}</s> : <i key={digit}>{notes.includes(digit) && digit}</i>,
          )}
        </span>
      )}
    </div>
  );
}
