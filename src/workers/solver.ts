import { LIMITS } from '../limits.js';
import type { WorkerPool } from './pool.js';
import type { Input, Output, TaskName } from './tasks.js';

const MAX_BATCH_SIZE = 1000;

type Outputs<T extends TaskName> = (Output<T> | undefined)[];

interface PendingBatch<T extends TaskName> {
  readonly inputs: Input<T>[];
  readonly outputs: Promise<Outputs<T>>;
}

/** One request's use of the pool: its tasks share a time limit and are cancelled together. Undefined means "out of time". */
export class Solver {
  #deadline: number | undefined;
  #cancelled = false;
  #cancelFlag: Int32Array | undefined;
  #pending: { [T in TaskName]?: PendingBatch<T> } = {};

  /** The time limit starts with the first task. */
  constructor(
    private readonly pool: WorkerPool,
    private readonly milliseconds: number = LIMITS.solveMilliseconds,
  ) {}

  get isCancelled(): boolean {
    return this.#cancelled;
  }

  cancel(): void {
    this.#cancelled = true;
    if (this.#cancelFlag) Atomics.store(this.#cancelFlag, 0, 1);
  }

  /** Calls made in the same turn of the event loop, as for the items of a list, are sent to the threads as one batch. */
  async run<T extends TaskName>(task: T, input: Input<T>): Promise<Output<T> | undefined> {
    const pending: { [Name in T]?: PendingBatch<Name> } = this.#pending;
    const inputs: Input<T>[] = [];
    const group = (pending[task] ??= {
      inputs,
      outputs: new Promise(setImmediate).then(() => {
        pending[task] = undefined;
        return this.runMany(task, inputs);
      }),
    });
    const place = group.inputs.push(input) - 1;
    return (await group.outputs)[place];
  }

  /** Spreads the inputs over the threads. `until` can end it before the request's own limit. */
  async runMany<T extends TaskName>(task: T, inputs: readonly Input<T>[], until = Infinity): Promise<Outputs<T>> {
    this.#deadline ??= Date.now() + this.milliseconds;
    const deadline = Math.min(this.#deadline, until);
    const cancelled = (this.#cancelFlag ??= new Int32Array(new SharedArrayBuffer(4)));
    const outputs: Outputs<T> = inputs.map(() => undefined);
    const size = Math.min(MAX_BATCH_SIZE, Math.ceil(inputs.length / this.pool.threads));
    let next = 0;

    const runBatches = async (): Promise<void> => {
      while (next < inputs.length) {
        let at = next;
        const end = (next = Math.min(inputs.length, at + size));
        while (at < end && !this.#cancelled && Date.now() < deadline) {
          for (const output of await this.pool.run({ task, inputs: inputs.slice(at, end), deadline, cancelled }))
            outputs[at++] = output;
        }
      }
    };
    await Promise.all(Array.from({ length: this.pool.threads }, runBatches));
    return outputs;
  }
}
