import { useState, type ReactNode } from 'react';
import { cellsOf, CELL_COUNT, type Board } from '../../../src/core/board.js';
import { client } from '../api/client.js';
import { newKey } from '../api/new-key.js';
import { useRequest } from '../api/use-request.js';
import { addressOf } from '../common/address.js';
import { Problem } from '../common/problem.js';
import {
  CheckDocument,
  GenerateDocument,
  PasteDocument,
  type Difficulty,
  type PasteMutation,
} from '../generated/operations.js';
import { Review, type Draft } from './review.js';

const DIFFICULTIES: readonly (readonly [Difficulty, string])[] = [
  ['EASY', 'Easy'],
  ['MEDIUM', 'Medium'],
  ['HARD', 'Hard'],
  ['DIABOLICAL', 'Diabolical'],
];

const PASTED_NAME = 'Pasted puzzle';

function openSaved({ data }: { data?: PasteMutation }): void {
  if (data?.saved) location.assign(addressOf(data.saved.puzzle.id));
}

/** The readers of all the formats are a large download, so they are fetched late, and the game can do without them. */
async function nameIn(text: string): Promise<string> {
  const hasOnlyCells = text.replace(/\s/g, '').length <= CELL_COUNT;
  const reader = hasOnlyCells ? undefined : await import('./pasted-title.js').catch(() => undefined);
  return reader?.titleOf(text) ?? PASTED_NAME;
}

export function NewGame(): ReactNode {
  const [text, setText] = useState('');
  const [draft, setDraft] = useState<Draft>();
  const [keys] = useState(() => new Map<string, string>());
  const { run, isBusy, error } = useRequest();

  /** The same request gets the same key, so a second click, or one after a lost answer, saves no second puzzle. */
  function withKey<V>(variables: V): V & { key: string } {
    const request = JSON.stringify(variables);
    const key = keys.get(request) ?? newKey();
    keys.set(request, key);
    return { ...variables, key };
  }

  const generate = (difficulty: Difficulty, name: string): Promise<void> =>
    client.mutate({ mutation: GenerateDocument, variables: withKey({ difficulty, name }) }).then(openSaved);

  const save = ({ board, name }: Draft): Promise<void> =>
    client
      .mutate({ mutation: PasteDocument, variables: withKey({ board: cellsOf(board), name: name || PASTED_NAME }) })
      .then(openSaved);

  async function checkAndSave(): Promise<void> {
    // A solver that runs out of time is an error beside a board that was read.
    const { data, error } = await client.query({
      query: CheckDocument,
      variables: { board: text },
      errorPolicy: 'all',
    });
    if (!data) throw error as Error;
    const pasted = { board: data.validate.text as Board, name: await nameIn(text) };
    if (data.validate.solvability?.verdict === 'UNIQUE') await save(pasted);
    else setDraft(pasted);
  }

  return (
    <section className="card">
      <h1>New game</h1>
      <div className="buttons">
        {DIFFICULTIES.map(([difficulty, label]) => (
          <button
            key={difficulty}
            className="primary"
            aria-disabled={isBusy}
            onClick={() => run(() => generate(difficulty, `${label} puzzle`))}
          >
            {label}
          </button>
        ))}
      </div>
      <label htmlFor="board">Or paste a board, on one line or row by row. A title above it becomes its name.</label>
      <textarea
        id="board"
        rows={4}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button disabled={text === ''} aria-disabled={isBusy} onClick={() => run(checkAndSave)}>
        Play this board
      </button>
      <Problem error={error} />
      {draft && <Review pasted={draft} onSave={save} onClose={() => setDraft(undefined)} />}
    </section>
  );
}
