import { useQuery } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { client, messageOf } from './client.js';
import {
  GenerateDocument,
  PasteDocument,
  SavedDocument,
  type Difficulty,
  type PasteMutation,
} from './generated/operations.js';

const DIFFICULTIES: readonly (readonly [Difficulty, string])[] = [
  ['EASY', 'Easy'],
  ['MEDIUM', 'Medium'],
  ['HARD', 'Hard'],
  ['DIABOLICAL', 'Diabolical'],
];

const addressOf = (id: string): string => `?${new URLSearchParams({ puzzle: id }).toString()}`;

export function Lobby(): ReactNode {
  const [board, setBoard] = useState('');
  const [isSaving, setIsSaving] = useState(false);
  const [problem, setProblem] = useState<string>();

  function open(saving: Promise<{ data?: PasteMutation }>): void {
    setIsSaving(true);
    void saving
      .then(({ data }) => {
        if (data?.saved) location.assign(addressOf(data.saved.puzzle.id));
      })
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => setIsSaving(false));
  }

  return (
    <div className="lobby">
      <section className="card">
        <h1>New game</h1>
        <div className="buttons">
          {DIFFICULTIES.map(([difficulty, label]) => (
            <button
              key={difficulty}
              className="primary"
              disabled={isSaving}
              onClick={() =>
                open(client.mutate({ mutation: GenerateDocument, variables: { difficulty, name: `${label} puzzle` } }))
              }
            >
              {label}
            </button>
          ))}
        </div>
        <label htmlFor="board">Or paste a board: 81 cells on a line, or nine rows</label>
        <textarea
          id="board"
          rows={4}
          spellCheck={false}
          value={board}
          onChange={({ target }) => setBoard(target.value)}
        />
        <button
          disabled={isSaving || board === ''}
          onClick={() => open(client.mutate({ mutation: PasteDocument, variables: { board } }))}
        >
          Play this board
        </button>
        <div role="alert">{problem && <p className="problem">{problem}</p>}</div>
      </section>
      <section className="card">
        <h2>Saved puzzles</h2>
        <SavedPage />
      </section>
    </div>
  );
}

function SavedPage({ after }: { after?: string | null }): ReactNode {
  const [showsMore, setShowsMore] = useState(false);
  // A damaged row is an error beside a page that still stands.
  const { data, error } = useQuery(SavedDocument, { variables: { after }, errorPolicy: 'all' });
  if (!data) return <p className="quiet">{error ? messageOf(error) : 'Loading…'}</p>;

  const { nodes, pageInfo } = data.puzzles;
  if (nodes.length === 0) return <p className="quiet">None yet. Every move is saved as you play.</p>;
  return (
    <>
      <ul className="saved">
        {nodes
          .filter((puzzle) => puzzle !== null)
          .map(({ id, name, status, updatedAt, board }) => (
            <li key={id}>
              <a href={addressOf(id)}>{name ?? 'Untitled puzzle'}</a>
              <span className="quiet">
                {status === 'SOLVED' ? '✓ Solved' : `${board.filledCount} of 81`} ·{' '}
                {new Date(updatedAt).toLocaleDateString()}
              </span>
            </li>
          ))}
      </ul>
      {showsMore ? (
        <SavedPage after={pageInfo.endCursor} />
      ) : (
        pageInfo.hasNextPage && <button onClick={() => setShowsMore(true)}>Show more</button>
      )}
    </>
  );
}
