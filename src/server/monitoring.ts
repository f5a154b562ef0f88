import type { FastifyInstance } from 'fastify';
import type { LogWriter } from './log-writer.js';
import type { Runtime } from './runtime.js';

export function addMonitoring(app: FastifyInstance, { metrics, services, settings }: Runtime, log: LogWriter): void {
  const { counts } = services.moves;
  metrics.gauge('sudoku_waiting_moves', 'Moves that wait for a commit.', () => counts.waiting);
  metrics.gauge('sudoku_blocked_moves', 'Those among them that wait for a row lock.', () => counts.blocked);
  metrics.gauge('sudoku_waiting_solver_batches', 'Batches that wait for a thread.', () => services.pool.waiting);
  metrics.gauge('sudoku_dropped_log_lines', 'Log lines that could not be written.', () => log.droppedLines);
  metrics.addRoute(app, settings);
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    await services.database.ping();
    return { status: 'ready' };
  });
}
