import type { ReactNode } from 'react';
import { digitAt, filledCells, type Board } from '../../../src/core/board.js';
import { BOXES, columnOf, COLUMNS, rowOf, ROWS } from '../../../src/core/units.js';

const BOX_OUTLINES = BOXES.map(({ cells }) => {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return `M${columnOf(first)} ${rowOf(first)}H${columnOf(last) + 1}V${rowOf(last) + 1}H${columnOf(first)}Z`;
}).join('');

/** A small picture of a board, in which a cell is one unit wide. The text beside it says how far the game is. */
export function Preview({ givens, board }: { givens: Board; board: Board }): ReactNode {
  return (
    <svg className="preview" viewBox={`0 0 ${COLUMNS.length} ${ROWS.length}`} aria-hidden>
      <path d={BOX_OUTLINES} />
      {filledCells(board).map((cell) => (
        <text
          key={cell}
          x={columnOf(cell) + 0.5}
          y={rowOf(cell) + 0.8}
          className={digitAt(givens, cell) ? undefined : 'entry'}
        >
          {digitAt(board, cell)}
        </text>
      ))}
    </svg>
  );
}
