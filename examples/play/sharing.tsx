import { useMutation, useReactiveVar } from '@apollo/client/react';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf, socketIsLost } from './client.js';
import { CopyDocument, ShareDocument, type Access, type GameFragment } from './generated/operations.js';
import { newKey } from './use-game.js';

const fetchPolicy = 'no-cache';

/** A failed request's message, until the connection has come back. */
function Problem({ error, reset }: { error: unknown; reset: () => void }): ReactNode {
  const isLost = useReactiveVar(socketIsLost);
  useEffect(() => (isLost ? reset : undefined), [isLost, reset]);
  return <div role="alert">{error !== undefined && <p className="problem">{messageOf(error)}</p>}</div>;
}

/** For the owner. */
export function Share({
  puzzle,
  onSaved,
}: {
  puzzle: GameFragment;
  onSaved: (puzzle: GameFragment) => void;
}): ReactNode {
  const [share, { error, reset }] = useMutation(ShareDocument, {
    fetchPolicy,
    errorPolicy: 'all',
    onCompleted: ({ updatePuzzle }) => updatePuzzle && onSaved(updatePuzzle.puzzle),
  });
  return (
    <div>
      <label>
        Others with this address{' '}
        <select
          value={puzzle.access}
          onChange={({ target }) => void share({ variables: { id: puzzle.id, access: target.value as Access } })}
        >
          <option value="PRIVATE">see nothing</option>
          <option value="LINK_VIEW">may look</option>
          <option value="LINK_PLAY">may play</option>
        </select>
      </label>
      <Problem error={error} reset={reset} />
    </div>
  );
}

/** In place of the pad, for someone who may only look. */
export function PlayCopy({ puzzle: { id, name } }: { puzzle: GameFragment }): ReactNode {
  // One key for every click, so that a second click makes no second copy.
  const [key] = useState(newKey);
  const [copy, { error, reset }] = useMutation(CopyDocument, {
    variables: { id, name, key },
    fetchPolicy,
    errorPolicy: 'all',
    onCompleted: ({ copyPuzzle }) => copyPuzzle && location.assign(`play?puzzle=${copyPuzzle.puzzle.id}`),
  });
  return (
    <div className="card">
      <p>This puzzle is shared for looking only.</p>
      <button className="primary" onClick={() => void copy()}>
        Play my own copy
      </button>
      <Problem error={error} reset={reset} />
    </div>
  );
}
