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

/** What a move that is still on its way will make of one cell. */
type Preview = Place & Partial<CellView>;

interface Answer {
  readonly move: { readonly puzzle: GameFragment } | null;
}

export interface GameState {
  /** Undefined until the first event, and null once the puzzle is gone. */
  readonly puzzle?: GameFragment | null;
  readonly previews: readonly Preview[];
  readonly unsent: number;
  readonly isRetrying: boolean;
  readonly problem?: string;
}

export const samePlace = (one: Place, other: Place): boolean => one.row === other.row && one.column === other.column;

/** The server's last word on a cell, with the moves that it has not answered yet on top. */
export function viewOf({ puzzle, previews }: GameState, place: Place): CellView {
  const saved = {
    value: puzzle?.board.rows[place.row][place.column] ?? null,
    notes: puzzle?.notes.find(({ cell }) => samePlace(cell, place))?.values ?? [],
  };
  return previews
    .filter((preview) => samePlace(preview, place))
    .reduce((view, preview) => ({ ...view, ...preview }), saved);
}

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

  write(place: Place, value: number | null): void {
    this.#send(SetCellDocument, () => ({ id: this.id, ...place, value: value ?? 0 }), { ...place, value });
  }

  setNotes(place: Place, notes: readonly number[]): void {
    const before = viewOf(this.#state, place).notes;
    const add = notes.filter((digit) => !before.includes(digit));
    const remove = before.filter((digit) => !notes.includes(digit));
    this.#send(UpdateNotesDocument, () => ({ id: this.id, ...place, add, remove }), { ...place, notes });
  }

  /** With the version, so that a retry cannot step twice. */
  step(direction: 'undo' | 'redo'): void {
    this.#send(direction === 'undo' ? UndoDocument : RedoDocument, () => ({
      id: this.id,
      version: this.#state.puzzle?.version,
    }));
  }

  reset(): void {
    this.#send(ResetDocument, () => ({ id: this.id }));
  }

  share(access: Access): void {
    this.#send(ShareDocument, () => ({ id: this.id, access }));
  }

  /** Resolves once every move so far is answered. */
  settled(): Promise<void> {
    return this.#sending;
  }

  #send<V extends OperationVariables>(
    mutation: TypedDocumentNode<Answer, V>,
    variablesNow: () => V,
    preview?: Preview,
  ): void {
    const { previews, unsent } = this.#state;
    this.#update({ previews: preview ? [...previews, preview] : previews, unsent: unsent + 1, problem: undefined });
    this.#sending = this.#sending.then(async () => {
      const variables = variablesNow();
      const outcome = await this.#untilAnswered(() =>
        client.mutate({
          mutation: mutation as TypedDocumentNode<Answer>,
          variables,
          fetchPolicy: 'no-cache',
        }),
      );
      const state = this.#state;
      this.#update({
        ...outcome,
        previews: state.previews.filter((each) => each !== preview),
        unsent: state.unsent - 1,
        isRetrying: false,
      });
    });
  }

  async #untilAnswered(attempt: () => Promise<{ data?: Answer }>): Promise<Partial<GameState>> {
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
