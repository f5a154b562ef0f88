import { setImmediate as nextTurn } from 'node:timers/promises';
import { isBoard, type Board } from '../core/board.js';
import { boardOrThrow, readBoardInput, type BoardResult } from '../formats/parse-board.js';
import { boardPoints, isNineLists } from './board-cost.js';

/** About this many points of reading take a few milliseconds. */
const POINTS_PER_TURN = 2000;

/** Reads the boards of one request: each text once, and many large ones over several turns of the event loop. */
export class BoardInputs {
  #results: Map<unknown, BoardResult | Promise<BoardResult>> | undefined;
  #points = 0;
  #turn: Promise<void> | undefined;

  read(input: unknown): BoardResult | Promise<BoardResult> {
    if (isBoard(input)) return input;
    if (isNineLists(input)) return readBoardInput(input);
    const results = (this.#results ??= new Map<unknown, BoardResult | Promise<BoardResult>>());
    const result = results.get(input) ?? this.#schedule(input);
    results.set(input, result);
    return result;
  }

  /** Like `read`, but throws where the input is not a board. */
  parse(input: unknown): Board | Promise<Board> {
    const result = this.read(input);
    return result instanceof Promise ? result.then(boardOrThrow) : boardOrThrow(result);
  }

  #schedule(input: unknown): BoardResult | Promise<BoardResult> {
    if (this.#points > POINTS_PER_TURN) {
      this.#points = 0;
      this.#turn = this.#turn ? this.#turn.then(() => nextTurn()) : nextTurn();
    }
    this.#points += boardPoints(input);
    return this.#turn ? this.#turn.then(() => readBoardInput(input)) : readBoardInput(input);
  }
}
