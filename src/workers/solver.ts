import { RulesError } from '../core/rules/rules.js';
import { LIMITS } from '../limits.js';
import type { WorkerPool } from './pool.js';
import { isRefused, type Input, type Outcome, type Output, type TaskName } from './tasks.js';

const MAX_BATCH_SIZE = 1000;
/** Further calls wait and form one group, so that an answer built over many turns cannot fill the pool's queue. */
const MAX_GROUPS_AT_ONCE = 16;

interface PendingGroup<T extends TaskName> {
  readonly inputs: Input<T>[];
  readonly outcomes: Promise<Outcome<T>[]>;
}

function toOutput<T extends TaskName>(outcome: Outcome<T>): Output<T> | undefined {
  if (isRefused(outcome)) throw new RulesError(outcome.rulesError);
  return outcome;
}

/** One request's use of the pool: its tasks share a time limit and are cancelled together. Undefined means "out of time". */
export class Solver {
  #deadline: number | undefined;
  #cancelled = false;
  #cancelFlag: Int32Array | undefined;
  #pending: { [T in TaskName]?: PendingGroup<T> } = {};
  #running: Set<Promise<unknown>> | undefined;

  /** The time limit starts with the first task. Each input also has a limit of its own. */
  constructor(
    private readonly pool: WorkerPool,
    private readonly milliseconds: number = LIMITS.solveMilliseconds,
    private readonly boardMilliseconds: number = LIMITS.solveMilliseconds,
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
    const pending: { [Name in T]?: PendingGroup<Name> } = this.#pending;
    const inputs: Input<T>[] = [];
    const group = (pending[task] ??= { inputs, outcomes: this.#runGroup(task, inputs) });
    const place = group.inputs.push(input) - 1;
    return toOutput((await group.outcomes)[place]);
  }

  /** Spreads the inputs over the threads. `until` can end it before the request's own limit. */
  async runMany<T extends TaskName>(
    task: T,
    inputs: readonly Input<T>[],
    until = Infinity,
  ): Promise<(Output<T> | undefined)[]> {
    return (await this.#runAll(task, inputs, until)).map(toOutput);
  }

  async #runGroup<T extends TaskName>(task: T, inputs: readonly Input<T>[]): Promise<Outcome<T>[]> {
    await new Promise(setImmediate);
    const running = (this.#running ??= new Set());
    while (running.size >= MAX_GROUPS_AT_ONCE) await Promise.race(running);
    this.#pending[task] = undefined;
    const outcomes = this.#runAll(task, inputs, Infinity);
    const end = (): boolean => running.delete(ended);
    const ended: Promise<boolean> = outcomes.then(end, end);
    running.add(ended);
    return outcomes;
  }

  async #runAll<T extends TaskName>(task: T, inputs: readonly Input<T>[], until: number): Promise<Outcome<T>[]> {
    this.#deadline ??= Date.now() + this.milliseconds;
    const deadline = Math.min(this.#deadline, until);
    const { boardMilliseconds } = this;
    const cancelled = (this.#cancelFlag ??= new Int32Array(new SharedArrayBuffer(4)));
    const outcomes: Outcome<T>[] = inputs.map(() => undefined);
    const size = Math.min(MAX_BATCH_SIZE, Math.ceil(inputs.length / this.pool.threads));
    let next = 0;

    const runBatches = async (): Promise<void> => {
      let length = size;
      while (next < inputs.length) {
        let at = next;
        const end = (next = Math.min(inputs.length, at + size));
        while (at < end && !this.#cancelled && Date.now() < deadline) {
          const batch = inputs.slice(at, Math.min(end, at + length));
          const done = await this.pool.run({ task, inputs: batch, deadline, boardMilliseconds, cancelled });
          for (const outcome of done) outcomes[at++] = outcome;
          // What a thread leaves undone is copied to it again, rules and all, so it gets little more than it managed.
          length = done.length < batch.length ? done.length + 1 : 2 * Math.min(length, size);
        }
      }
    };
    await Promise.all(Array.from({ length: this.pool.threads }, runBatches));
    return outcomes;
  }
}
