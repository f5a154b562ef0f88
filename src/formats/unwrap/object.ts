// What the keys of an object say about the boards under them: which is the puzzle, and what it is called.

import { cellsOf, isFull, isSameBoard, rulesOf } from '../../core/board.js';
import { cleanName } from '../names.js';
import { continues, solves, statedTextOf, withNoteCells, withState } from '../pair/join.js';
import { findNameKey, mayNameGivens, rankOfPuzzleKey, roleOfKey } from '../pair/roles.js';
import { refuseOtherLink } from '../read/fpuzzles-link.js';
import { isList, isObject } from '../read/list.js';
import { notesFromList } from '../read/pencil-marks.js';
import { isProblem, show, toPiece, withName, type Found, type Piece, type Role } from '../reading.js';
import { findRuleBeside, isRuleKey, warnOfWordedRules } from './unread-rules.js';

/** With `size`, plain cells are read as a board of that size. */
interface Members {
  /** The boards under a key, by their shape. */
  search(key: string, size?: number): Piece[];
  /** The value under a key as one board, whatever its shape. */
  read(key: string, size?: number): Piece;
}

interface Group {
  readonly key: string;
  readonly role: Role | undefined;
  readonly pieces: Piece[];
}

type Fields = Readonly<Record<string, unknown>>;
type FoundPiece = Piece & Found;

/** Too short or damaged to pass for a board by its shape alone, but its key says that it is one. */
function isMeantAsBoard(value: unknown, role: Role | undefined): boolean {
  if (role !== 'puzzle' && role !== 'solution') return false;
  if (typeof value === 'string')
    return (
      (/^[\d.]{9}/.test(value) && !/\p{L}/u.test(value)) ||
      /^[\dA-P.]{100,}$/.test(value) ||
      (role === 'puzzle' && refuseOtherLink(value) !== undefined)
    );
  return isList(value) && value.length >= 4 && value.every((item) => isList(item) || typeof item === 'number');
}

/** Most values of a record are ids, levels and flags. */
const isTooSmall = (value: unknown): boolean =>
  typeof value === 'string' ? value.length < 9 : typeof value === 'number' ? value < 1e15 : typeof value !== 'object';

export function piecesOfObject(record: Fields, line: number, members: Members): Piece[] {
  const keys = Object.keys(record);
  const groups: Group[] = [];
  const addGroup = (key: string, role: Role | undefined, size?: number): void => {
    const pieces = members.search(key, size);
    if (pieces.length === 0 && isMeantAsBoard(record[key], role)) pieces.push(members.read(key, size));
    if (pieces.length > 0) groups.push({ key, role, pieces });
  };
  const solutionKeys: string[] = [];
  for (const key of keys) {
    if (isTooSmall(record[key])) continue;
    const role = roleOfKey(key);
    if (role === 'solution') solutionKeys.push(key);
    else if (role !== 'notes' && !isRuleKey(key)) addGroup(key, role);
  }
  const boards = withoutOtherForms(groups);
  // A puzzle that brings its size gives it to its solution.
  const only = boards.length === 1 ? onlyBoard(boards[0]) : undefined;
  for (const key of solutionKeys) addGroup(key, 'solution', only?.hasOwnRules && rulesOf(only.board).size);
  const solutions = groups.find(({ role }) => role === 'solution')?.pieces ?? [];
  if (boards.length === 0) {
    // A solution must not stand in for its damaged puzzle.
    const puzzleKey = solutions.length > 0 ? keys.find((key) => roleOfKey(key) === 'puzzle') : undefined;
    if (puzzleKey !== undefined) return [members.read(puzzleKey)];
    if (solutions.length === 0) return [];
  }

  const rule = findRuleBeside(record, groups);
  if (rule) return [{ ...rule, line }];
  if (boards.length === 0) return solutions.map(asSolution);
  const puzzles = withSolutions(findPuzzles(record, boards), solutions);
  if (puzzles.length > 1 || isProblem(puzzles[0])) return puzzles;
  const warning = puzzles[0].warning ?? warnOfWordedRules(record);
  const puzzle = withListedNotes(puzzles[0], record[keys.find((key) => roleOfKey(key) === 'notes') ?? '']);
  return [withName(warning === undefined ? puzzle : { ...puzzle, warning }, nameIn(record, keys))];
}

/** A record may give one puzzle in several forms, such as JSON and a link. */
function withoutOtherForms(groups: readonly Group[]): Group[] {
  const first = groups.length > 1 ? onlyBoard(groups[0]) : undefined;
  if (!first?.hasOwnRules) return [...groups];
  return groups.filter((group, at) => {
    const other = onlyBoard(group);
    return at === 0 || !other || !isSameBoard(other.board, first.board);
  });
}

/** `notes` may have a list of digits for each cell, in rows or not. */
function withListedNotes(puzzle: FoundPiece, notes: unknown): FoundPiece {
  const lists = isList(notes) && notes.length === 9 ? notes.flat() : notes;
  if (!isList(lists) || !lists.every(isList)) return puzzle;
  const cells = lists.map((digits) => (notesFromList(digits) ? digits.join('') : ''));
  return (cells.some(Boolean) ? withNoteCells(puzzle, cells) : undefined) ?? puzzle;
}

const asSolution = (piece: Piece): Piece => ({ ...piece, role: 'solution' });

function nameIn(record: Fields, keys: readonly string[]): string | undefined {
  const name = record[findNameKey(keys) ?? ''];
  return typeof name === 'string' || typeof name === 'number' ? cleanName(String(name)) : undefined;
}

/** Undefined unless the group is exactly one sound board. */
const onlyBoard = ({ pieces }: Group): FoundPiece | undefined =>
  pieces.length === 1 && !isProblem(pieces[0]) ? pieces[0] : undefined;

/** The group that holds the one puzzle of a record. Undefined where the keys name none, as in a map. */
function findMainGroup(record: Fields, groups: readonly Group[]): Group | undefined {
  const named = groups.reduce((best, group) => (rankOfPuzzleKey(group.key) < rankOfPuzzleKey(best.key) ? group : best));
  const start = groups.length > 1 ? groups.find(({ key }) => mayNameGivens(key)) : undefined;
  const givens = start && onlyBoard(start)?.board;
  const isItsPlay = (group: Group): boolean => {
    const board = group === start || group.role === undefined ? undefined : onlyBoard(group)?.board;
    return board !== undefined && givens !== undefined && continues(board, givens) && !isFull(board);
  };
  if (givens !== undefined && groups.some(isItsPlay)) return start;
  return named.role === 'puzzle' && named.pieces.length === 1 && !isObject(record[named.key]) ? named : undefined;
}

function findPuzzles(record: Fields, groups: readonly Group[]): Piece[] {
  const main = findMainGroup(record, groups);
  if (main) {
    const puzzle = toPiece(main.pieces[0], main.pieces[0].line, 'puzzle');
    return [
      isProblem(puzzle) || groups.length === 1
        ? puzzle
        : groups.filter((group) => group !== main).reduce(withBoardBeside, puzzle),
    ];
  }
  if (groups.length === 1) return groups[0].pieces;

  // A full board that solves all the others is their solution, whatever its key.
  const boards = groups.map(onlyBoard).filter((piece) => piece !== undefined);
  const full = boards.length === groups.length ? boards.find(({ board }) => isFull(board)) : undefined;
  if (full && boards.every((piece) => piece === full || solves(full.board, piece.board))) {
    return boards.flatMap((piece, at) => {
      const name = boards.length > 2 ? cleanName(groups[at].key) : undefined;
      return piece === full ? [] : [withName({ ...piece, statedSolution: cellsOf(full.board) }, name)];
    });
  }
  // A map by id or by level.
  return groups.flatMap(({ key, pieces }) =>
    pieces.map((piece, at) => withName(piece, cleanName(pieces.length > 1 ? `${key} ${at + 1}` : key))),
  );
}

/** Another board in the record of one puzzle. */
function withBoardBeside(puzzle: FoundPiece, { key, role, pieces }: Group): FoundPiece {
  const [other] = pieces;
  if (pieces.length === 1 && !isProblem(other)) {
    if (isSameBoard(other.board, puzzle.board)) return puzzle;
    // Such as a link beside the plain cells.
    if (other.hasOwnRules && !puzzle.hasOwnRules && cellsOf(other.board) === cellsOf(puzzle.board))
      return { ...other, line: puzzle.line, role: puzzle.role };
    if (role === undefined && solves(other.board, puzzle.board))
      return { ...puzzle, statedSolution: cellsOf(other.board) };
    if (role !== undefined && continues(other.board, puzzle.board)) return withState(puzzle, other);
  }
  return { ...puzzle, warning: `The value of ${show(key)} looks like another board, and was not read.` };
}

/** Two lists or maps of the same length go together item by item. Otherwise the pairing stage matches them. */
function withSolutions(puzzles: Piece[], solutions: readonly Piece[]): Piece[] {
  if (solutions.length === 0) return puzzles;
  if (puzzles.length > 1 && puzzles.length !== solutions.length) return [...puzzles, ...solutions.map(asSolution)];
  return puzzles.map((puzzle, at) =>
    isProblem(puzzle) ? puzzle : { ...puzzle, statedSolution: statedTextOf(solutions[at]) },
  );
}
