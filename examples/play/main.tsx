import './style.css';
import './table.css';
import './grid.css';
import { ApolloProvider } from '@apollo/client/react';
import { createRoot } from 'react-dom/client';
import { client, saveToken, token } from './client.js';
import { Lobby } from './lobby.js';
import { SignIn } from './sign-in.js';
import { OpenPuzzle } from './table.js';

const id = new URLSearchParams(location.search).get('puzzle');

createRoot(document.getElementById('root') ?? document.body).render(
  <ApolloProvider client={client}>
    <header>
      <strong>Sudoku</strong>
      <nav>
        {id && <a href="play">All puzzles</a>}
        <a href="graphql">API</a>
        {token && <button onClick={() => saveToken(undefined)}>Sign out</button>}
      </nav>
    </header>
    <main>
      <SignIn />
      {id ? <OpenPuzzle id={id} /> : <Lobby />}
    </main>
  </ApolloProvider>,
);
