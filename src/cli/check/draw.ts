import { cellsOf, type Board, type Cell } from '../../core/board.js';
import { ROWS } from '../../core/units.js';

const RULE = '  +---------+---------+---------+';

function drawBoard(board: Board, marked: ReadonlySet<Cell>): string[] {
  const threes = (parts: readonly string[]) => [0, 3, 6].map((start) => parts.slice(start, start + 3).join(''));
  const labels = threes(ROWS.map(({ index }) => ` ${index + 1} `));
  const rows = ROWS.flatMap(({ index, cells }) => {
    const boxes = threes(
      cells.map((cell) => (marked.has(cell) ? `[${cellsOf(board)[cell]}]` : ` ${cellsOf(board)[cell]} `)),
    );
    const row = `${index + 1} |${boxes.join('|')}|`;
    return index % 3 === 0 ? [RULE, row] : [row];
  });
  return [`   ${labels.join(' ')} `, ...rows, RULE];
}

/** Boards side by side, with the marked cells in brackets. */
export function drawBoards(boards: readonly Board[], marked: readonly Cell[]): string {
  const drawings = boards.map((board) => drawBoard(board, new Set(marked)));
  return drawings[0]
    .map((_, line) => `${`  ${drawings.map((lines) => lines[line]).join('   ')}`.trimEnd()}\n`)
    .join('');
}
