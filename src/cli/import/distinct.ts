import type { Sourced } from '../../puzzles/import.js';
import type { Scope } from '../../puzzles/scope.js';
import { readPage, selectPages } from '../../puzzles/select.js';
import { isDamaged, NONE, type Puzzle } from '../../store/puzzle-row.js';
import { FirstPlaces, formsOf } from '../copies.js';
import { printable, startProgress, warn } from '../io/terminal.js';

/** Leaves out each board that is a disguised copy of one in its collection, or of one earlier in the import. */
export class DistinctBoards {
  readonly #collections = new Map<string, FirstPlaces>();

  constructor(
    private readonly scope: Scope,
    private readonly collection: string | undefined,
  ) {}

  async keepNew(boards: readonly Sourced[]): Promise<Sourced[]> {
    const forms = await formsOf(
      this.scope.solver,
      boards.map(({ board }) => board),
    );
    const kept: Sourced[] = [];
    for (const [at, board] of boards.entries()) {
      const owner = this.scope.owner ?? board.saved?.owner ?? NONE;
      const collection = this.collection ?? board.saved?.collection ?? NONE;
      const key = `${owner}\n${collection}`;
      const places = this.#collections.get(key) ?? (await this.#readCollection(owner, collection));
      this.#collections.set(key, places);
      const earlier = places.findOrAdd(forms[at], board.source);
      if (earlier === undefined) kept.push(board);
      // The same place means that this file is being imported again.
      else if (earlier !== board.source) {
        const place = board.name ? `${board.source} (${board.name})` : board.source;
        warn(printable(`${place}: Skipped: it is the same puzzle as ${earlier}.`));
      }
    }
    return kept;
  }

  async #readCollection(owner: string, collection: string): Promise<FirstPlaces> {
    const places = new FirstPlaces();
    const pages = await selectPages(this.scope, { filter: { owner, collection } });
    const progress = startProgress('saved puzzles compared');
    let done = 0;
    for (const [page, seqs] of pages.entries()) {
      const puzzles = (await readPage(this.scope, seqs)).filter((puzzle): puzzle is Puzzle => !isDamaged(puzzle));
      const forms = await formsOf(
        this.scope.solver,
        puzzles.map(({ givens }) => givens),
      );
      puzzles.forEach(({ id, source }, at) => places.findOrAdd(forms[at], source ?? id));
      progress((done += seqs.length), (page + 1) / pages.length);
    }
    return places;
  }
}
