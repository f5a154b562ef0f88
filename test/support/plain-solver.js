// An unoptimised solver, to check the evidence of the real one. It shares no code with it.

import { expect } from 'vitest';
import { EMPTY, isValidPlainly, put } from './boards.js';

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const UNITS = NINE.flatMap((unit) => [
  NINE.map((at) => unit * 9 + at),
  NINE.map((at) => at * 9 + unit),
  NINE.map((at) => Math.floor(unit / 3) * 27 + (unit % 3) * 3 + Math.floor(at / 3) * 9 + (at % 3)),
]);
const PEERS = Array.from(EMPTY, (_, cell) => UNITS.filter((unit) => unit.includes(cell)).flat());
const DIGITS = [...'123456789'];

/** The shortest list of moves of which one must be right: a cell's digits, or a digit's places in a unit. */
function fewestChoices(board) {
  const candidates = PEERS.map((peers, cell) =>
    board[cell] === '.' ? DIGITS.filter((digit) => peers.every((peer) => board[peer] !== digit)) : [],
  );
  const choices = candidates.flatMap((digits, cell) =>
    board[cell] === '.' ? [digits.map((digit) => [cell, digit])] : [],
  );
  if (choices.every((moves) => moves.length > 1)) {
    for (const unit of UNITS) {
      for (const digit of DIGITS.filter((each) => unit.every((cell) => board[cell] !== each))) {
        choices.push(unit.filter((cell) => candidates[cell].includes(digit)).map((cell) => [cell, digit]));
      }
    }
  }
  return choices.reduce((best, moves) => (moves.length < best.length ? moves : best));
}

export function countPlainly(board, limit) {
  const search = (position, wanted) => {
    if (!position.includes('.')) return 1;
    let count = 0;
    for (const [cell, digit] of fewestChoices(position))
      if (count < wanted) count += search(put(position, cell, digit), wanted - count);
    return count;
  };
  return isValidPlainly(board) ? search(board, limit) : 0;
}

export const solves = (solution, board) =>
  /^[1-9]{81}$/.test(solution) &&
  isValidPlainly(solution) &&
  [...board].every((digit, cell) => digit === '.' || digit === solution[cell]);

export function expectMinimalContradiction(board, cells) {
  const kept = cells.reduce((each, cell) => put(each, cell, board[cell]), EMPTY);
  expect(kept.replaceAll('.', '')).toHaveLength(cells.length);
  expect(countPlainly(kept, 1)).toBe(0);
  for (const cell of cells) expect(countPlainly(put(kept, cell, 0), 1)).toBe(1);
}
