import { useMutation } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { newKey } from '../api/new-key.js';
import { addressOf } from '../common/address.js';
import { Problem } from '../common/problem.js';
import { CopyDocument, ShareDocument, type Access, type GameFragment } from '../generated/operations.js';

const fetchPolicy = 'no-cache';

/** For the owner. */
export function Share({
  puzzle,
  onSaved,
}: {
  puzzle: GameFragment;
  onSaved: (puzzle: GameFragment) => void;
}): ReactNode {
  const [wanted, setWanted] = useState(puzzle.access);
  const [share, { error }] = useMutation(ShareDocument, {
    fetchPolicy,
    errorPolicy: 'all',
    onCompleted: ({ updatePuzzle }) => updatePuzzle && onSaved(updatePuzzle.puzzle),
  });
  function choose(access: Access): void {
    setWanted(access);
    void share({ variables: { id: puzzle.id, access } });
  }
  return (
    <div className="messages">
      <label>
        Others with this address{' '}
        <select value={puzzle.access} onChange={({ target }) => choose(target.value as Access)}>
          <option value="PRIVATE">see nothing</option>
          <option value="LINK_VIEW">may look</option>
          <option value="LINK_PLAY">may play</option>
        </select>
      </label>
      <Problem error={error} onRetry={() => choose(wanted)} />
    </div>
  );
}

/** In place of the pad, for someone who may only look. */
export function PlayCopy({ puzzle: { id, name } }: { puzzle: GameFragment }): ReactNode {
  // One key for every click, so that a second click makes no second copy.
  const [key] = useState(newKey);
  const [copy, { error }] = useMutation(CopyDocument, {
    variables: { id, name, key },
    fetchPolicy,
    errorPolicy: 'all',
    onCompleted: ({ copyPuzzle }) => copyPuzzle && location.assign(addressOf(copyPuzzle.puzzle.id)),
  });
  return (
    <div className="card">
      <p>This puzzle is shared for looking only.</p>
      <button className="primary" onClick={() => void copy()}>
        Play my own copy
      </button>
      <Problem error={error} onRetry={() => void copy()} />
    </div>
  );
}
