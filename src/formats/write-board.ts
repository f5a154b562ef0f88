import { cellsOf, type Board } from '../core/board.js';

export type BoardFormat = 'LINE' | 'GRID' | 'PRETTY';

function chunks(text: string, size: number): string[] {
  return Array.from({ length: text.length / size }, (_, at) => text.slice(at * size, (at + 1) * size));
}

export function writeBoard(board: Board, format: BoardFormat): string {
  if (format === 'LINE') return cellsOf(board);
  if (format === 'GRID') return chunks(cellsOf(board), 9).join('\n');
  const writeBand = (band: string): string =>
    chunks(band, 9)
      .map((row) => chunks(row, 3).join('|'))
      .join('\n');
  return chunks(cellsOf(board), 27).map(writeBand).join('\n-----------\n');
}
