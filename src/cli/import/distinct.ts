import { CELL_COUNT } from '../../core/board.js';
import type { Sourced } from '../../puzzles/import.js';
import type { Scope } from '../../puzzles/scope.js';
import { readPage, selectPages } from '../../puzzles/select.js';
import { isDamaged, NONE, type Puzzle } from '../../store/puzzle-row.js';
import { FirstPlaces, formsOf } from '../copies.js';
import { printable, startProgress, warn } from '../io/terminal.js';

const withName = (place: string, name: string | null | undefined): string => (name ? `${place} (${name})` : place);

/** Leaves out each board that is a disguised copy of one in its collection, or of one earlier in the import. */
export class DistinctBoards {
  /** Each place is stored after its board's givens. */
  readonly #collections = new Map<string, FirstPlaces>();

  constructor(
    private readonly scope: Scope,
    private readonly collection: string | undefined,
    /** The `seq`s of saved puzzles whose givens are about to be replaced. */
    private readonly ignored: ReadonlySet<number> = new Set(),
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
      const place = withName(board.source, board.name);
      const earlier = places.findOrAdd(forms[at], board.board + place);
      if (earlier === undefined) kept.push(board);
      // The same givens and place mean that this file is being imported again. The place alone does not, as files in
      // different folders may share a name.
      else if (earlier !== board.board + place)
        warn(printable(`${place}: Skipped: it is the same puzzle as ${earlier.slice(CELL_COUNT)}.`));
    }
    return kept;
  }

  async #readCollection(owner: string, collection: string): Promise<FirstPlaces> {
    const places = new FirstPlaces();
    const pages = await selectPages(this.scope, { filter: { owner, collection } });
    const progress = startProgress('saved puzzles compared');
    let done = 0;
    for (const [page, seqs] of pages.entries()) {
      const puzzles = (await readPage(this.scope, seqs)).filter(
        (puzzle): puzzle is Puzzle => !isDamaged(puzzle) && !this.ignored.has(puzzle.seq),
      );
      const forms = await formsOf(
        this.scope.solver,
        puzzles.map(({ givens }) => givens),
      );
      puzzles.forEach(({ id, source, name, givens }, at) =>
        places.findOrAdd(forms[at], givens + withName(source ?? id, name)),
      );
      progress((done += seqs.length), (page + 1) / pages.length);
    }
    return places;
  }
}
