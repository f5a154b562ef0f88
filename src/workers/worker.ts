import { effortWithin } from '../core/reasoning/effort.js';
import { RulesError } from '../core/rules/rules.js';
import { OutOfTime } from '../core/solver/time-limit.js';
import { TASKS, type Batch, type Outcome, type TaskName } from './tasks.js';

/** After this long, the rest of a batch goes to the back of the queue, so that no request starves another. */
const TIME_SLICE_MILLISECONDS = 40;

/** Gives the outputs for the first inputs, at least one. Undefined for one that ran out of time. */
export default function runBatch<T extends TaskName>(batch: Batch<T>): Outcome<T>[] {
  const { task, inputs, deadline, boardMilliseconds, cancelled } = batch;
  const effort = effortWithin(boardMilliseconds);
  const outputs: Outcome<T>[] = [];
  let now = Date.now();
  const sliceEnd = now + TIME_SLICE_MILLISECONDS;
  const isOver = (): boolean =>
    Date.now() >= Math.min(deadline, now + boardMilliseconds) || Atomics.load(cancelled, 0) !== 0;
  if (isOver()) return [undefined];

  for (const input of inputs) {
    try {
      outputs.push(TASKS[task](input, isOver, effort));
    } catch (error) {
      if (error instanceof OutOfTime) return [...outputs, undefined];
      if (!(error instanceof RulesError)) throw error;
      outputs.push({ rulesError: error.message });
    }
    now = Date.now();
    if (now >= sliceEnd) break;
  }
  return outputs;
}
