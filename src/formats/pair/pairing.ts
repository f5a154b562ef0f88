import { isFull } from '../../core/board.js';
import { isProblem, underRule, type Found, type Piece, type Problem, type Reading } from '../reading.js';
import { continues, solves, statedTextOf, withNotes, withState } from './join.js';
import { numberIn } from './title-roles.js';

/** How many puzzles are held for the answers at the back of a book. */
const MOST_HELD = 2000;

type Puzzle = Reading & Found;

/** Joins each piece that belongs to an earlier puzzle to that puzzle, and gives out the puzzles in order. */
export class Pairing {
  /** The puzzles that have not been given out. */
  readonly #held: Reading[] = [];
  /** How many have. Places below count from the first puzzle of the text. */
  #givenOut = 0;
  /** The puzzles before this place can get no more pieces. */
  #closed = 0;
  readonly #placeByNumber = new Map<number, number>();
  /** Under a title such as "Solutions": the place of the puzzle whose answer should come next. */
  #nextAnswered: number | undefined;
  #firstUnanswered = 0;

  get isEmpty(): boolean {
    return this.#end === 0;
  }

  get #end(): number {
    return this.#givenOut + this.#held.length;
  }

  add(piece: Piece): void {
    if (piece.refusesFrom !== undefined && isProblem(piece)) this.#refuse(piece.refusesFrom, piece);
    if (piece.role !== 'puzzle' && this.#join(piece)) return;
    const reading = piece.role !== undefined || isProblem(piece) ? toReading(piece) : piece;
    if (!isProblem(reading)) {
      const number = piece.role === undefined ? numberIn(reading.name) : undefined;
      if (number !== undefined) this.#placeByNumber.set(number, this.#end);
      // An export is whole, and too large to hold.
      if (reading.saved) this.#closed = this.#end + 1;
    }
    this.#held.push(reading);
    this.#nextAnswered = undefined;
  }

  /** The puzzles that no later piece can change. */
  take(): Reading[] {
    const count = Math.max(this.#closed - this.#givenOut, this.#held.length - MOST_HELD, 0);
    this.#givenOut += count;
    if (this.#placeByNumber.size > 2 * MOST_HELD)
      for (const [number, place] of this.#placeByNumber) if (place < this.#givenOut) this.#placeByNumber.delete(number);
    return this.#held.splice(0, count);
  }

  takeAll(): Reading[] {
    this.#closed = this.#end;
    return this.take();
  }

  #refuse(from: number, rule: Reading & Problem): void {
    for (let place = this.#end - 1; place >= Math.max(this.#givenOut, this.#end - MOST_HELD); place--) {
      if (this.#held[place - this.#givenOut].line < from) return;
      const puzzle = this.#puzzleAt(place);
      if (puzzle) this.#held[place - this.#givenOut] = underRule(puzzle, rule);
    }
  }

  /** Whether the piece belongs to an earlier puzzle, and has been joined to it. */
  #join(piece: Piece): boolean {
    const last = this.#end - 1;
    if (piece.role === 'state' || piece.role === 'notes') return this.#joinPlay(last, piece);
    const isFullBoard = !isProblem(piece) && isFull(piece.board);
    // A full board that states rules is a puzzle of its own.
    if ((!isFullBoard || piece.hasOwnRules) && piece.role !== 'solution') return false;

    const place =
      piece.role === 'solution'
        ? this.#findByTitle(piece)
        : [last, this.#nextAnswered].find((at) => this.#isSolvedBy(at, piece));
    const puzzle = this.#unanswered(place);
    if (place === undefined || !puzzle) return false;
    this.#held[place - this.#givenOut] = { ...puzzle, statedSolution: statedTextOf(piece) };
    this.#nextAnswered = place + 1;
    return true;
  }

  /** For a piece that is called a solution, and may be a wrong one. */
  #findByTitle(piece: Piece): number | undefined {
    const last = this.#end - 1;
    this.#firstUnanswered = Math.max(this.#firstUnanswered, last - MOST_HELD, this.#closed);
    while (this.#firstUnanswered < last && !this.#unanswered(this.#firstUnanswered)) this.#firstUnanswered++;
    const number = numberIn(piece.name);
    const numbered = number === undefined ? undefined : this.#placeByNumber.get(number);
    const solved = [last, numbered, this.#nextAnswered, this.#firstUnanswered].find((at) =>
      this.#isSolvedBy(at, piece),
    );
    const place = solved ?? numbered ?? this.#nextAnswered ?? last;
    // An unfinished board is an unfinished answer only if it starts from the puzzle.
    const puzzle = this.#unanswered(place);
    return isProblem(piece) || isFull(piece.board) || (puzzle && continues(piece.board, puzzle.board))
      ? place
      : undefined;
  }

  #joinPlay(place: number, piece: Piece): boolean {
    const puzzle = this.#puzzleAt(place);
    if (!puzzle) return false;
    const isPlay = !isProblem(piece) && continues(piece.board, puzzle.board);
    const joined = piece.role === 'notes' ? withNotes(puzzle, piece) : isPlay ? withState(puzzle, piece) : undefined;
    if (joined) this.#held[place - this.#givenOut] = joined;
    else if (!isProblem(piece))
      this.#held.push({
        problem: 'This saved game does not keep the givens of the puzzle above it.',
        line: piece.line,
      });
    return joined !== undefined || !isProblem(piece);
  }

  /** It looks no further back than `take` may have given out, so that the result does not depend on when that is called. */
  #puzzleAt(place: number | undefined): Puzzle | undefined {
    if (place === undefined || place < Math.max(this.#closed, this.#end - MOST_HELD)) return undefined;
    const reading = this.#held.at(place - this.#givenOut);
    return reading && !isProblem(reading) ? reading : undefined;
  }

  #unanswered(place: number | undefined): Puzzle | undefined {
    const puzzle = this.#puzzleAt(place);
    return puzzle && puzzle.statedSolution === undefined && !isFull(puzzle.board) ? puzzle : undefined;
  }

  #isSolvedBy(place: number | undefined, piece: Piece): boolean {
    const puzzle = this.#unanswered(place);
    return puzzle !== undefined && !isProblem(piece) && solves(piece.board, puzzle.board);
  }
}

/** Drops what only this stage needs. */
function toReading(piece: Piece): Reading {
  const { line } = piece;
  if (isProblem(piece)) return { problem: piece.problem, line };
  const { board, name, play, statedSolution, warning, hasOwnRules, saved } = piece;
  return { board, name, play, statedSolution, warning, hasOwnRules, saved, line };
}
