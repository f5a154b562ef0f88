import type { Cell } from '../../../src/core/board.js';
import { setOf } from '../../../src/core/digit-set.js';
import type { CellChange, Move } from '../../../src/core/play.js';
import { itemName, readJson, writeJson } from '../common/storage.js';
import type { GameFragment } from '../generated/operations.js';
import { changesDigit, changesOf, digitCells, timeOf, type SavedMove, type UnsentMove } from './moves.js';

/** Over all of a user's puzzles. */
const MOST_STORED = 500;

const digitsOf = (move: Move): string =>
  move
    .filter(changesDigit)
    .map(({ cell, before, after }) => `${cell}:${before.value}${after.value}`)
    .join();

/** The API gives a move no id. */
const idOf = (move: SavedMove): string => `${move.madeAt} ${move.cells.length} ${digitsOf(changesOf(move))}`;

const notesToggled = ({ before, after }: CellChange): number => setOf(before.notes) ^ setOf(after.notes);

/** The saved move may change fewer notes, where another player had made the same change. */
function isResultOf(saved: SavedMove, { player, changes, seen }: UnsentMove): boolean {
  if (timeOf(saved) <= seen.time || saved.player !== player) return false;
  const made = changesOf(saved);
  const wasAsked = (change: CellChange): boolean =>
    changes.some((asked) => asked.cell === change.cell && (notesToggled(change) & ~notesToggled(asked)) === 0);
  return digitsOf(made) === digitsOf(changes) && made.every(wasAsked);
}

/**
 * Which saved moves are the player's. `byViewer` needs a token, and two players can have one name,
 * so this also remembers the moves that this browser has sent.
 */
export class OwnMoves {
  readonly #name: string;
  /** From a saved move's id to the key that it was sent with. */
  #keys = new Map<string, string>();

  constructor(
    private readonly storage: Storage,
    subject: string | undefined,
  ) {
    this.#name = itemName('own', subject);
  }

  has(move: SavedMove): boolean {
    return move.byViewer || this.#keys.has(idOf(move));
  }

  isSaved({ key }: UnsentMove): boolean {
    return [...this.#keys.values()].includes(key);
  }

  /** Looks for the unsent moves among the saved ones: an event can come before the answer, or the answer be lost. */
  recognize({ moves }: GameFragment, unsent: readonly UnsentMove[]): void {
    const stored = readJson(this.storage, this.#name);
    const fromAllTabs = stored instanceof Object ? Object.entries(stored as Record<string, string>) : [];
    this.#keys = new Map([...new Map([...this.#keys, ...fromAllTabs])].slice(-MOST_STORED));
    for (const move of unsent) {
      const saved = moves.find((each) => !this.#keys.has(idOf(each)) && isResultOf(each, move));
      if (!saved || this.isSaved(move)) continue;
      this.#keys.set(idOf(saved), move.key);
      writeJson(this.storage, this.#name, Object.fromEntries(this.#keys));
    }
  }

  /** One of the cells whose digit another player changed after `time`, if only to write the same one again. */
  findOvertaken({ moves }: GameFragment, cells: readonly Cell[], time: number): Cell | undefined {
    return moves
      .filter((move) => timeOf(move) > time && !this.has(move))
      .flatMap((move) => digitCells(changesOf(move)))
      .find((cell) => cells.includes(cell));
  }
}
