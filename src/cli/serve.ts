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
    const signalled = stopSignal();
    console.log(`sudoku-graphql is ready at ${server.url}`);
    await signalled;
    await server.stop();
  });

function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    // npm forwards Ctrl-C as well, so a second signal must not cut the stop short.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    // `npm start` and `npx` put a shell in between, which a SIGTERM ends without passing it on.
    if (/(?:sudoku-graphql"?|serve)$/.test(process.env.npm_lifecycle_script ?? '')) {
      const parent = process.ppid;
      setInterval(() => {
        if (process.ppid !== parent) resolve(undefined);
      }, 100).unref();
    }
  });
}
