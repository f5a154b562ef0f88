// What a move, an undo or a redo does to a puzzle. The store only saves the result.

import type { Board } from './board.js';
import { NO_HISTORY, withNewMove, withStep, type History } from './history.js';
import { applyMove, reverse, type Move, type Play } from './play.js';
import { isSolved } from './validator.js';

/** The part of a puzzle that moves change. */
export interface Game extends Play, History {
  readonly version: number;
  readonly updatedAt: Date;
  readonly solvedAt: Date | null;
}

export function newGame(givens: Board, version: number, now: Date): Game {
  return { board: givens, notes: {}, ...NO_HISTORY, version, updatedAt: now, solvedAt: null };
}

function advance<T extends Game>(game: T, move: Move, history: History, now: Date): T {
  const play = applyMove(game, move);
  const solvedAt = play.board === game.board ? game.solvedAt : isSolved(play.board) ? now : null;
  return { ...game, ...play, ...history, version: game.version + 1, updatedAt: now, solvedAt };
}

export const afterMove = <T extends Game>(game: T, move: Move, now: Date): T =>
  advance(game, move, withNewMove(game), now);

/** `move` is the latest one in the history. */
export const afterUndo = <T extends Game>(game: T, move: Move, now: Date): T =>
  advance(game, reverse(move), withStep(game, -1), now);

/** `move` is the one that was last undone. */
export const afterRedo = <T extends Game>(game: T, move: Move, now: Date): T =>
  advance(game, move, withStep(game, 1), now);
