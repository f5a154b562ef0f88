import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { CELLS, digitAt, EMPTY, withDigit, type Board, type Cell } from '../../../src/core/board.js';
import { DIGITS } from '../../../src/core/digit-set.js';
import { boxOf, cellAt, columnOf, COLUMNS, rowOf, ROWS } from '../../../src/core/units.js';
import type { Evidence } from './evidence.js';

interface Props {
  readonly board: Board;
  readonly evidence: Evidence | undefined;
  readonly onChange: (board: Board) => void;
}

const STEPS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A text field for each cell, so that a phone offers its own number keys. It is one tab stop, and arrows move in it. */
export function GivensEditor({ board, evidence, onChange }: Props): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<Cell>(0);

  function onKeyDown(event: KeyboardEvent): void {
    // It would submit the form, and save a board that is only half mended.
    if (event.key === 'Enter') event.preventDefault();
    // A digit in the field would outlast a Backspace with the caret before it.
    if (event.key === 'Backspace' || event.key === 'Delete') {
      event.preventDefault();
      onChange(withDigit(board, selected, EMPTY));
    }
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const row = (rowOf(selected) + step[0] + ROWS.length) % ROWS.length;
    const column = (columnOf(selected) + step[1] + COLUMNS.length) % COLUMNS.length;
    group.current?.querySelectorAll('input')[cellAt(row, column)].focus();
  }

  /** The character before the caret is the one just typed, and replaces the old digit. */
  function onInput(cell: Cell, { value, selectionStart }: HTMLInputElement): void {
    const digit = Number(value.charAt((selectionStart ?? value.length) - 1));
    if (digit === EMPTY || DIGITS.includes(digit)) onChange(withDigit(board, cell, digit));
  }

  return (
    <div
      ref={group}
      role="group"
      aria-label="The board's digits"
      className="givens"
      style={{ gridTemplateColumns: `repeat(${COLUMNS.length}, 1fr)` }}
      onKeyDown={onKeyDown}
    >
      {CELLS.map((cell) => {
        const [row, column] = [rowOf(cell), columnOf(cell)];
        const choices = evidence?.choices?.get(cell);
        return (
          <input
            key={cell}
            inputMode="numeric"
            autoComplete="off"
            tabIndex={cell === selected ? 0 : -1}
            aria-label={`Row ${row + 1}, column ${column + 1}${choices ? `, could be ${choices.join(' or ')}` : ''}`}
            aria-invalid={evidence?.wrong?.includes(cell)}
            placeholder={choices?.join('/')}
            data-box-left={column > 0 && boxOf(cellAt(row, column - 1)) !== boxOf(cell)}
            data-box-top={row > 0 && boxOf(cellAt(row - 1, column)) !== boxOf(cell)}
            value={digitAt(board, cell) || ''}
            onFocus={() => setSelected(cell)}
            onChange={({ target }) => onInput(cell, target)}
          />
        );
      })}
    </div>
  );
}
