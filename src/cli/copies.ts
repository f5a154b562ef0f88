import { cellsOf, type Board } from '../core/board.js';
import { isValid } from '../core/validator.js';
import type { Solver } from '../workers/solver.js';

/** Equal for disguised copies. A board with a conflict has no canonical form, and equals only itself. */
export async function formsOf(solver: Solver, boards: readonly Board[]): Promise<Board[]> {
  const forms = await solver.runMany('canonical', boards.filter(isValid));
  let next = 0;
  return boards.map((board) => (isValid(board) ? forms[next++] : undefined) ?? board);
}

/** Remembers where each form was first seen. */
export class FirstPlaces {
  // One map holds 16 million entries at most. These are spread by the last two cells, which vary the most.
  readonly #maps = new Map<string, Map<Board, string>>();

  /** The place of an earlier board with this form. Otherwise this one is remembered. */
  findOrAdd(form: Board, place: string): string | undefined {
    const ending = cellsOf(form).slice(-2);
    const places = this.#maps.get(ending) ?? new Map<Board, string>();
    this.#maps.set(ending, places);
    const earlier = places.get(form);
    if (earlier === undefined) places.set(form, place);
    return earlier;
  }
}
