// Where the player was in the list of saved puzzles. It is kept for one tab and one user.

import type { PuzzleStatus } from '../generated/operations.js';
import { subject } from '../session/session.js';

export interface ListPlace {
  readonly search: string;
  readonly status: PuzzleStatus | '';
  /** How many rows were loaded. */
  readonly count: number;
  readonly scrollY: number;
}

const KEY = `sudoku-graphql:list:${subject ?? ''}`;

export function loadPlace(): ListPlace {
  const saved = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<ListPlace>;
  return { search: '', status: '', count: 0, scrollY: 0, ...saved };
}

export const savePlace = (place: ListPlace): void => sessionStorage.setItem(KEY, JSON.stringify(place));
