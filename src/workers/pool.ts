import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { LIMITS } from '../limits.js';
import { packagePath } from '../package-root.js';
import { busy } from '../refusal.js';
import { requireLate } from '../require-late.js';
import type { Batch, Outcome, TaskName } from './tasks.js';

export const WORKER_ENTRY = packagePath('dist/workers/entry.cjs');

/** The solver's threads. They start when first needed, and one that dies is replaced. */
export class WorkerPool {
  #piscina: Piscina | undefined;

  constructor(readonly threads = availableParallelism()) {}

  /** Call it early, so that the first task does not wait for a thread to start. */
  start(): Piscina {
    if (this.#piscina) return this.#piscina;
    const piscina = requireLate('piscina') as typeof import('piscina');
    this.#piscina = new piscina.Piscina({
      filename: WORKER_ENTRY,
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: 600_000,
      // Flags meant for the main script, such as --input-type, can stop a thread from starting.
      execArgv: [],
      // Lower priority than the main thread, so that solving does not delay other requests.
      niceIncrement: 10,
    });
    // Raised for a thread that dies while idle. No task is lost, and the next one starts another.
    return this.#piscina.on('error', () => undefined);
  }

  get waiting(): number {
    return this.#piscina?.queueSize ?? 0;
  }

  async run<T extends TaskName>(batch: Batch<T>): Promise<Outcome<T>[]> {
    if (this.waiting >= LIMITS.waitingBatches) {
      throw busy('The solver has too much work waiting');
    }
    const attempt = () => this.start().run(batch) as Promise<Outcome<T>[]>;
    // Tasks are pure, so the batch of a thread that died can run again.
    return attempt().catch(attempt);
  }

  async close(): Promise<void> {
    await this.#piscina?.destroy();
  }
}
