import { type OperationVariables, type TypedDocumentNode } from '@apollo/client';
import { client, codeOf, messageOf, needsToken, pauseBeforeRetry } from './client.js';
import {
  RedoDocument,
  ResetDocument,
  SetCellDocument,
  ShareDocument,
  UndoDocument,
  type Access,
  UpdateNotesDocument,
  WatchDocument,
  type GameFragment,
} from './generated/operations.js';

export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface CellView {
  readonly value: number | null;
  readonly notes: readonly number[];
}

/** What a move makes of a cell: a new value, new notes, or nothing. */
type Edit = (before: CellView) => Partial<CellView>;

/** A move on one cell that is not answered yet. */
interface Preview {
  readonly place: Place;
  edit: Edit;
}

interface Answer {
  readonly move: { readonly puzzle: GameFragment } | null;
}

type Attempt = () => Promise<{ data?: Answer }>;

export interface GameState {
  /** Undefined until the first event, and null once the puzzle is gone. */
  readonly puzzle?: GameFragment | null;
  readonly previews: readonly Preview[];
  readonly unsent: number;
  readonly isRetrying: boolean;
  readonly problem?: string;
}

export const samePlace = (one: Place, other: Place): boolean => one.row === other.row && one.column === other.column;

const savedAt = ({ puzzle }: GameState, place: Place): CellView => ({
  value: puzzle?.board.rows[place.row][place.column] ?? null,
  notes: puzzle?.notes.find(({ cell }) => samePlace(cell, place))?.values ?? [],
});

/** The server's last word on a cell, with the moves that it has not answered yet on top. */
export function viewOf(state: GameState, place: Place): CellView {
  return state.previews
    .filter((preview) => samePlace(preview.place, place))
    .reduce((view, { edit }) => ({ ...view, ...edit(view) }), savedAt(state, place));
}

export const hasUnsavedDigit = (state: GameState): boolean =>
  state.previews.some(({ place }) => viewOf(state, place).value !== savedAt(state, place).value);

const request =
  <V extends OperationVariables>(mutation: TypedDocumentNode<Answer, V>, variables: V): Attempt =>
  () =>
    client.mutate({ mutation, variables, fetchPolicy: 'no-cache' });

const without = (digits: readonly number[], others: readonly number[]): number[] =>
  digits.filter((digit) => !others.includes(digit));

const WORTH_RETRYING: readonly unknown[] = [undefined, 'UNAVAILABLE', 'RATE_LIMITED'];
const HARMLESS: readonly unknown[] = ['NOTHING_TO_UNDO', 'NOTHING_TO_REDO'];

/**
 * One open puzzle. Moves are sent one at a time, in order, until each is answered. Answers and events can
 * overtake each other, so the highest version is kept here and not in Apollo's cache, where the last would win.
 */
export class Game {
  #state: GameState = { previews: [], unsent: 0, isRetrying: false };
  #onChange: (() => void) | undefined;
  #sending = Promise.resolve();

  constructor(readonly id: string) {}

  readonly getState = (): GameState => this.#state;

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.#onChange = onChange;
    let isOpen = true;
    const watch = () =>
      client
        .subscribe({ query: WatchDocument, variables: { id: this.id }, fetchPolicy: 'no-cache' })
        .subscribe(({ data, error }) => {
          if (!error) this.#update(this.#newest(data?.puzzleChanged.puzzle ?? null));
          else if (!WORTH_RETRYING.includes(codeOf(error))) this.#update({ puzzle: null, problem: messageOf(error) });
          else {
            void pauseBeforeRetry().then(() => {
              if (isOpen && !needsToken()) watching = watch();
            });
          }
        });
    let watching = watch();
    return () => {
      isOpen = false;
      watching.unsubscribe();
    };
  };

  write(place: Place, value: number): void {
    this.#edit(place, () => ({ value }));
  }

  /** A filled cell shows no notes, so it takes none. */
  toggleNote(place: Place, digit: number): void {
    this.#edit(place, ({ value, notes }) =>
      value ? {} : { notes: notes.includes(digit) ? without(notes, [digit]) : [...notes, digit] },
    );
  }

  /** The entry, or else the notes. */
  erase(place: Place): void {
    this.#edit(place, ({ value, notes }) => {
      if (value) return { value: null };
      return notes.length > 0 ? { notes: [] } : {};
    });
  }

  /** With the version, so that a retry cannot step twice. */
  step(direction: 'undo' | 'redo'): void {
    const mutation = direction === 'undo' ? UndoDocument : RedoDocument;
    this.#send(() => request(mutation, { id: this.id, version: this.#state.puzzle?.version }));
  }

  reset(): void {
    this.#send(() => request(ResetDocument, { id: this.id }));
  }

  share(access: Access): void {
    this.#send(() => request(ShareDocument, { id: this.id, access }));
  }

  /** Resolves once every move so far is answered. */
  settled(): Promise<void> {
    return this.#sending;
  }

  /** Decides when the move's turn comes, because only the server knows what an undo ahead of it leaves in the cell. */
  #edit(place: Place, edit: Edit): void {
    const preview = { place, edit };
    this.#send(() => {
      const before = savedAt(this.#state, place);
      const change = edit(before);
      // The move's own event can come before its answer, and must not be toggled or erased a second time.
      preview.edit = () => change;
      const { value, notes } = change;
      const cell = { id: this.id, ...place };
      if (value !== undefined) return request(SetCellDocument, { ...cell, value: value ?? 0 });
      if (!notes) return undefined;
      return request(UpdateNotesDocument, {
        ...cell,
        add: without(notes, before.notes),
        remove: without(before.notes, notes),
      });
    }, preview);
  }

  #send(decide: () => Attempt | undefined, preview?: Preview): void {
    const { previews, unsent } = this.#state;
    this.#update({ previews: preview ? [...previews, preview] : previews, unsent: unsent + 1, problem: undefined });
    this.#sending = this.#sending.then(async () => {
      const attempt = decide();
      const outcome = attempt && (await this.#untilAnswered(attempt));
      const state = this.#state;
      this.#update({
        ...outcome,
        previews: state.previews.filter((each) => each !== preview),
        unsent: state.unsent - 1,
        isRetrying: false,
      });
    });
  }

  async #untilAnswered(attempt: Attempt): Promise<Partial<GameState>> {
    for (;;) {
      try {
        const { data } = await attempt();
        return data?.move ? this.#newest(data.move.puzzle) : {};
      } catch (error) {
        const code = codeOf(error);
        if (code === 'VERSION_CONFLICT')
          return { problem: this.#state.isRetrying ? undefined : 'Someone else moved first. Try again.' };
        if (!WORTH_RETRYING.includes(code)) return { problem: HARMLESS.includes(code) ? undefined : messageOf(error) };
        this.#update({ isRetrying: true });
        await pauseBeforeRetry();
      }
    }
  }

  #newest(puzzle: GameFragment | null): Partial<GameState> {
    const held = this.#state.puzzle;
    return held === null || (held && puzzle && puzzle.version <= held.version) ? {} : { puzzle };
  }

  #update(change: Partial<GameState>): void {
    this.#state = { ...this.#state, ...change };
    this.#onChange?.();
  }
}
