import { on } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { busy } from '../refusal.js';
import { requireLate } from '../require-late.js';
import type { StreamTask } from './serve-stream.js';

const IDLE_MILLISECONDS = 60_000;

const stopping = () => busy('The server is stopping');

/**
 * One thread for long tasks that send their outputs as they go, and take turns. It is apart from the solver's threads,
 * so that neither waits for the other. It starts when needed, and ends when idle.
 */
export class StreamThread<Input, Output extends object> {
  #piscina: Piscina | undefined;
  #isClosed = false;

  /** `filename` exports what `serveStream` gives. */
  constructor(private readonly filename: string) {}

  /** Leaving the loop stops the task. */
  async *run(input: Input): AsyncGenerator<Output> {
    // A request whose client has left can get here after a stop, and nothing would end its thread.
    if (this.#isClosed) throw stopping();
    const piscina = (this.#piscina ??= this.#start());
    const { port1, port2: port } = new MessageChannel();
    const task: StreamTask<Input> = { input, port };
    const failed = new AbortController();
    piscina.run(task, { transferList: [port] }).catch((error: unknown) => failed.abort(error));
    try {
      for await (const [output] of on(port1, 'message', { signal: failed.signal }) as AsyncIterable<[Output | null]>) {
        if (output === null) return;
        yield output;
      }
    } catch (error) {
      if (this.#piscina !== piscina) throw stopping();
      throw failed.signal.aborted ? failed.signal.reason : error;
    } finally {
      port1.close();
    }
  }

  async close(): Promise<void> {
    const piscina = this.#piscina;
    [this.#piscina, this.#isClosed] = [undefined, true];
    await piscina?.destroy();
  }

  #start(): Piscina {
    const { Piscina } = requireLate('piscina') as typeof import('piscina');
    const piscina = new Piscina({
      filename: this.filename,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MILLISECONDS,
      concurrentTasksPerWorker: Infinity,
      // Waiting for a task with Atomics would block the thread's event loop.
      atomics: 'disabled',
      // As in pool.ts.
      execArgv: [],
    });
    return piscina.on('error', () => undefined);
  }
}
