import { Command } from 'commander';

export const serveCommand = new Command('serve')
  .description('start the GraphQL server and its playground')
  .addHelpText(
    'after',
    `
Settings come from the environment or from .env in the working directory.

Examples:
  $ sudoku-graphql serve
  $ PORT=8080 DATABASE_URL=file:./puzzles.db sudoku-graphql serve`,
  )
  .action(async () => {
    // Loaded here, so that the other commands start without it.
    const { startServer } = await import('../server/start-server.js');
    const server = await startServer();
    // npm forwards Ctrl-C as well, so a second signal must not cut the stop short.
    const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    console.log(`sudoku-graphql is ready at ${server.url}`);
    await signalled;
    await server.stop();
  });
