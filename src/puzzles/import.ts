import { setImmediate as nextTurn } from 'node:timers/promises';
import { isClassic } from '../core/board.js';
import type { RulesInput } from '../core/rules/rules.js';
import { readBoards } from '../formats/board-reader.js';
import { cleanName } from '../formats/names.js';
import { describeProblem, isProblem, type Found, type Problem, type Result } from '../formats/reading.js';
import { metered } from '../formats/reading-meter.js';
import type { SavedPuzzle } from '../formats/saved-puzzle.js';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import { insertBatches, type ImportBatch } from '../store/bulk-insert.js';
import { copyId } from '../store/ids.js';
import { NONE } from '../store/puzzle-row.js';
import type { Restored } from '../store/restore.js';
import { inRuns, RULES_PER_STATEMENT, weightOfRules } from '../store/runs.js';
import { ownerOf } from './access.js';
import { checkName, type Optional } from './arguments.js';
import type { Scope } from './scope.js';
import { toSave } from './variant-cost.js';

/** Small enough that preparing one statement does not delay other requests. */
const STATEMENT = { count: 500, weight: RULES_PER_STATEMENT };

/** A board that an import has read, and where. */
export interface Sourced extends Found {
  readonly source: string;
}

export interface ImportResult {
  readonly imported: number;
  readonly duplicates: number;
  readonly unreadableCount: number;
  readonly unreadable: readonly (Problem & { line: number })[];
  readonly statedSolutions: number;
  readonly warnings: readonly string[];
}

interface ImportArguments {
  readonly text: string;
  readonly fileName?: Optional<string>;
  readonly collection?: Optional<string>;
  readonly skipUnreadable?: Optional<boolean>;
  /** For the boards that bring none of their own. */
  readonly rules?: Optional<RulesInput>;
}

/** Gives each line of a file its `Puzzle.source`. */
export function sourcesIn(fileName: Optional<string>): (line: number) => string {
  const name = cleanName(fileName ?? '');
  return (line) => (name === undefined ? `line ${line}` : `${name}:${line}`);
}

export function toSourced(reading: Found & { line: number }, sourceOf: (line: number) => string): Sourced {
  const { board, name, saved, statedSolution, play } = reading;
  const source = sourceOf(reading.line);
  // Small objects for the usual line, as the command line writes a million of them to disk.
  return (statedSolution ?? play) ? { board, name, source, statedSolution, play } : { board, name, saved, source };
}

export const countStated = (readings: readonly Result[]): number =>
  readings.filter((reading) => !isProblem(reading) && reading.statedSolution !== undefined).length;

const rulesLengthOf = ({ board }: Found): number | null => (isClassic(board) ? null : board.rules.key.length);

/** Reads the whole text first, then saves all of it or none. */
export async function importText(scope: Scope, args: ImportArguments): Promise<ImportResult> {
  // Before the reading, which a caller who may not save should not cause.
  ownerOf(scope);
  const collection = checkName('collection', args.collection);
  const sourceOf = sourcesIn(args.fileName);
  const boards: Sourced[] = [];
  const unreadable: (Problem & { line: number })[] = [];
  const warnings: string[] = [];
  let unreadableCount = 0;

  for (const readings of metered(scope.budget, readBoards(args.text, args.rules))) {
    for (const reading of readings) {
      if (!isProblem(reading)) {
        scope.budget?.pay(reading.board, toSave);
        boards.push(toSourced(reading, sourceOf));
        if (reading.warning && warnings.length < LIMITS.unreadableListed)
          warnings.push(`Line ${reading.line}: ${reading.warning}`);
      } else if (!args.skipUnreadable) {
        throw new Refusal('MALFORMED_BOARD', `${describeProblem(reading)} Nothing was imported.`, {
          line: reading.line,
        });
      } else if (unreadableCount++ < LIMITS.unreadableListed) {
        unreadable.push(reading);
      }
    }
    await nextTurn();
  }
  const imported = await saveBoards(scope, boards, collection);
  return {
    imported,
    duplicates: boards.length - imported,
    unreadableCount,
    unreadable,
    statedSolutions: countStated(boards),
    warnings,
  };
}

/** Saves in one transaction, and resolves to the number that were not duplicates. */
export function saveBoards(scope: Scope, boards: readonly Sourced[], collection: string | undefined): Promise<number> {
  return insertBatches(scope.services.database, toBatches(scope, boards, collection));
}

/** Cuts wherever boards and exported puzzles alternate too, to keep the order of the file. */
function* inStatements(all: readonly Sourced[]): Generator<Sourced[]> {
  for (let start = 0, end = 0; start < all.length; start = end) {
    const isExport = all[start].saved !== undefined;
    while (end < all.length && (all[end].saved !== undefined) === isExport) end++;
    yield* inRuns(all.slice(start, end), (board) => weightOfRules(rulesLengthOf(board)), STATEMENT);
  }
}

function* toBatches(scope: Scope, all: readonly Sourced[], collection: string | undefined): Generator<ImportBatch> {
  for (const run of inStatements(all)) {
    yield run[0].saved
      ? {
          saved: run.flatMap(({ saved }) =>
            saved ? [{ ...toOwn(scope, saved), collection: collection ?? saved.collection }] : [],
          ),
        }
      : {
          owner: ownerOf(scope),
          collection: collection ?? NONE,
          boards: run.map(({ board, name, source, statedSolution, play }) => ({
            givens: board,
            name,
            source,
            statedSolution,
            play,
          })),
        };
  }
}

/** A token's holder gets a private copy. Choosing ids would let them take, or test for, those of others. */
function toOwn({ owner, isOperator }: Scope, saved: SavedPuzzle): Restored {
  if (!owner || isOperator) return { ...saved, owner: owner ?? saved.owner };
  return { ...saved, owner, id: copyId(saved.id, owner), original: saved.id, access: 'PRIVATE' };
}
