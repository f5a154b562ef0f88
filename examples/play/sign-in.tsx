import { useReactiveVar } from '@apollo/client/react';
import { useState, type ReactNode } from 'react';
import { needsToken, saveToken, token } from './client.js';

/** Shown only by a server that asks for a token. */
export function SignIn(): ReactNode {
  const [text, setText] = useState('');
  if (!useReactiveVar(needsToken)) return null;
  return (
    <form
      className="card sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        saveToken(text.trim());
      }}
    >
      <label htmlFor="token">
        {token
          ? 'Your token was refused, or has expired. Paste another'
          : 'To save puzzles or open your own, paste your token'}
      </label>
      <input
        id="token"
        type="password"
        autoComplete="off"
        required
        pattern="\s*[\w.\-]+\s*"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button className="primary">Sign in</button>
    </form>
  );
}
