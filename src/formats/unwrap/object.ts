// What the keys of an object say about the boards under them: which is the puzzle, and what it is called.

import { cleanName } from '../names.js';
import { canBePlayOf, solves, statedTextOf, withState } from '../pair/join.js';
import { findNameKey, rankOfPuzzleKey, roleOfKey } from '../pair/roles.js';
import { isList, isObject } from '../read/list.js';
import { isProblem, show, withName, type Found, type Piece, type Role } from '../reading.js';
import { findUnreadRule, isRuleKey, warnOfWordedRules } from './unread-rules.js';

interface Members {
  /** The boards under a key, by their shape. */
  search(key: string): Piece[];
  /** The value under a key as one board, whatever its shape. */
  read(key: string): Piece;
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
  if (typeof value === 'string') return /^[\d.]{9}/.test(value) && !/\p{L}/u.test(value);
  return isList(value) && value.length >= 4 && value.every((item) => isList(item) || typeof item === 'number');
}

export function piecesOfObject(record: Fields, line: number, members: Members): Piece[] {
  const keys = Object.keys(record);
  const groups: Group[] = [];
  for (const key of keys) {
    const role = roleOfKey(key);
    if (role === 'notes' || isRuleKey(key)) continue;
    const pieces = members.search(key);
    if (pieces.length === 0 && isMeantAsBoard(record[key], role)) pieces.push(members.read(key));
    if (pieces.length > 0) groups.push({ key, role, pieces });
  }
  const boards = groups.filter(({ role }) => role !== 'solution');
  const solutions = groups.find(({ role }) => role === 'solution')?.pieces ?? [];
  if (boards.length === 0) {
    // A solution must not stand in for its damaged puzzle.
    const puzzleKey = solutions.length > 0 ? keys.find((key) => roleOfKey(key) === 'puzzle') : undefined;
    return puzzleKey === undefined ? solutions.map(asSolution) : [members.read(puzzleKey)];
  }

  const rule = findUnreadRule(record);
  const puzzles = rule ? [{ ...rule, line }] : withSolutions(findPuzzles(record, boards), solutions);
  if (puzzles.length > 1 || isProblem(puzzles[0])) return puzzles;
  const warning = puzzles[0].warning ?? warnOfWordedRules(record);
  return [withName(warning === undefined ? puzzles[0] : { ...puzzles[0], warning }, nameIn(record, keys))];
}

const asSolution = (piece: Piece): Piece => ({ ...piece, role: 'solution' });

function nameIn(record: Fields, keys: readonly string[]): string | undefined {
  const name = record[findNameKey(keys) ?? ''];
  return typeof name === 'string' || typeof name === 'number' ? cleanName(String(name)) : undefined;
}

function findPuzzles(record: Fields, groups: readonly Group[]): Piece[] {
  const main = groups.reduce((best, group) => (rankOfPuzzleKey(group.key) < rankOfPuzzleKey(best.key) ? group : best));
  if (main.role === 'puzzle' && main.pieces.length === 1 && !isObject(record[main.key])) {
    const puzzle: Piece = { ...main.pieces[0], role: 'puzzle' };
    return [isProblem(puzzle) ? puzzle : groups.filter((group) => group !== main).reduce(withBoardBeside, puzzle)];
  }
  if (groups.length === 1) return main.pieces;

  const [first, second] = groups.map(({ pieces }) => pieces[0]);
  if (
    groups.length === 2 &&
    groups.every(({ pieces }) => pieces.length === 1) &&
    !isProblem(first) &&
    !isProblem(second)
  ) {
    if (solves(second.board, first.board)) return [{ ...first, statedSolution: second.board }];
    if (solves(first.board, second.board)) return [{ ...second, statedSolution: first.board }];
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
    if (other.board === puzzle.board) return puzzle;
    if (role === undefined && solves(other.board, puzzle.board)) return { ...puzzle, statedSolution: other.board };
    if (role !== undefined && canBePlayOf(other.board, puzzle.board)) return withState(puzzle, other);
  }
  return { ...puzzle, warning: `What stands under ${show(key)} looks like another board, and was not read.` };
}

/** Two lists or maps of the same length go together item by item. Otherwise the pairing stage matches them. */
function withSolutions(puzzles: Piece[], solutions: readonly Piece[]): Piece[] {
  if (solutions.length === 0) return puzzles;
  if (puzzles.length > 1 && puzzles.length !== solutions.length) return [...puzzles, ...solutions.map(asSolution)];
  return puzzles.map((puzzle, at) =>
    isProblem(puzzle) ? puzzle : { ...puzzle, statedSolution: statedTextOf(solutions[at]) },
  );
}
