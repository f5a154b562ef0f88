import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { drawBoard } from '../../src/drawing/draw-board.js';
import { toSvg } from '../../src/drawing/svg.js';
import { anyBoard, CONFLICTING, EMPTY, put, PUZZLE } from '../support/boards.js';
import { useServer } from '../support/server.js';

const api = useServer({ shared: true });

/** What a reader sees, from the positions of the elements. The parser throws on malformed XML. */
function readSvg(svg) {
  const seen = { title: '', board: EMPTY, circled: [] };
  const parser = new SaxesParser();
  let open, side;
  const cellAt = (x, y) => Math.floor((9 * y) / side) * 9 + Math.floor((9 * x) / side);
  parser.on('opentag', (tag) => {
    open = tag;
    if (tag.name === 'svg') side = Number(tag.attributes.width);
    if (tag.name === 'circle') seen.circled.push(cellAt(tag.attributes.cx, tag.attributes.cy));
  });
  parser.on('text', (text) => {
    if (['title', 'desc'].includes(open.name)) seen[open.name] = text;
    else seen.board = put(seen.board, cellAt(open.attributes.x, open.attributes.y), text);
  });
  parser.write(svg).close();
  return seen;
}

test.each([
  [PUZZLE, 'no conflicts', []],
  [CONFLICTING, '2 in conflict and circled', [0, 4]],
])('Board.svg draws %s, with %s', async (board, conflicts, circled) => {
  const { data } = await api.send('query ($board: BoardInput!) { validate(board: $board) { svg } }', { board });
  const title = `Sudoku board: ${board.match(/\d/g).length} of 81 cells filled, ${conflicts}`;
  expect(readSvg(data.validate.svg)).toEqual({ title, board, circled });
});

test('every digit is in its cell, and circled just if a peer repeats it', () => {
  const unitsOf = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
  const arePeers = (one, other) => one !== other && unitsOf(one).some((unit, at) => unit === unitsOf(other)[at]);
  fc.assert(
    fc.property(anyBoard, (board) => {
      const cells = [...board];
      const circled = [...cells.keys()].filter((cell) =>
        cells.some((digit, other) => digit !== '.' && digit === board[cell] && arePeers(cell, other)),
      );
      expect(readSvg(toSvg(drawBoard(board)))).toMatchObject({ board, circled });
    }),
    { seed: 81 },
  );
});

test('markup in a text stays text', () => {
  const description = '</title><script>&';
  const svg = toSvg({ ...drawBoard(EMPTY), description, legend: [description] });
  expect(readSvg(svg)).toMatchObject({ title: description, desc: description });
});

test('a classic board keeps its exact SVG', () => {
  const svg = toSvg(drawBoard(CONFLICTING, PUZZLE));
  expect(createHash('sha256').update(svg).digest('hex').slice(0, 16)).toBe('81f61eb45408008f');
});

test('Board.svg draws a violation as a conflict, and states the rules', async () => {
  const query = 'query ($board: BoardInput!, $rules: RulesInput) { validate(board: $board, rules: $rules) { svg } }';
  const board = put(put(EMPTY, 2, '5'), 13, '5');
  const { data } = await api.send(query, { board, rules: { constraints: [{ kind: 'ANTI_KNIGHT' }] } });
  expect(readSvg(data.validate.svg)).toEqual({
    title: 'Sudoku board: 2 of 81 cells filled, 2 in conflict and circled, 1 violation of the rules',
    desc: expect.stringContaining("Cells a knight's move apart hold different digits."),
    board,
    circled: [2, 13],
  });
});
