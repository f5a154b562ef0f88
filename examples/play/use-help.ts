import { useState } from 'react';
import { client, messageOf } from './client.js';
import { hasUnsavedDigit, type Game, type GameState } from './game.js';
import { HelpDocument, type GameFragment, type HelpQuery } from './generated/operations.js';

/** The server's advice for one board, and the step of it that is on show. */
export type Help = NonNullable<HelpQuery['puzzle']> & { readonly step: number };

interface Helper {
  readonly help: Help | undefined;
  readonly problem: string | undefined;
  readonly ask: () => Promise<void>;
  readonly setHelp: (help: Help | undefined) => void;
}

/** Advice lasts until a digit changes. Notes raise the version too, but do not affect it. */
export function useHelp(game: Game, state: GameState, puzzle: GameFragment): Helper {
  const [help, setHelp] = useState<Help>();
  const [problem, setProblem] = useState<string>();
  const fits = help?.board.text === puzzle.board.text;
  // Forgotten, so that an undo does not reopen it. Advice that overtook its board's event waits for it.
  if (help && !fits && puzzle.version > help.version) setHelp(undefined);

  async function ask(): Promise<void> {
    await game.settled();
    try {
      const { data } = await client.query({ query: HelpDocument, variables: { id: game.id }, fetchPolicy: 'no-cache' });
      setHelp(data?.puzzle ? { ...data.puzzle, step: 0 } : undefined);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return { help: fits && !puzzle.board.solved && !hasUnsavedDigit(state) ? help : undefined, problem, ask, setHelp };
}
