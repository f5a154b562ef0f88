import './style.css';
import { ApolloProvider } from '@apollo/client/react';
import { createRoot } from 'react-dom/client';
import { client } from './client.js';
import { Lobby } from './lobby.js';
import { OpenPuzzle } from './table.js';

const id = new URLSearchParams(location.search).get('puzzle');

createRoot(document.getElementById('root') ?? document.body).render(
  <ApolloProvider client={client}>
    <header>
      <strong>Sudoku</strong>
      <nav>
        {id && <a href="play">All puzzles</a>}
        <a href="graphql">API</a>
      </nav>
    </header>
    <main>{id ? <OpenPuzzle id={id} /> : <Lobby />}</main>
  </ApolloProvider>,
);
