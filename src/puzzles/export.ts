import type { SavedPuzzle } from '../formats/saved-puzzle.js';
import { exportPuzzles } from '../store/export.js';
import { isDamaged } from '../store/puzzle-row.js';
import { checkFilter, type FilterInput } from './arguments.js';
import { damagedPuzzle } from './guards.js';
import type { Scope } from './scope.js';

export interface ExportPage {
  readonly puzzles: readonly SavedPuzzle[];
  /** A message for each row that could not be exported. */
  readonly damaged: readonly string[];
}

export async function* exportSaved(scope: Scope, filter: FilterInput): AsyncGenerator<ExportPage> {
  for await (const page of exportPuzzles(scope.services.database, checkFilter(scope, filter))) {
    yield {
      puzzles: page.filter((puzzle): puzzle is SavedPuzzle => !isDamaged(puzzle)),
      damaged: page.filter(isDamaged).map((puzzle) => damagedPuzzle(puzzle).message),
    };
  }
}
