// The two ways in which `generate` spreads its work over the threads. In both, the seed alone decides the output,
// and the first board is the one that the API gives.

import type { Board } from '../core/board.js';
import type { Attempt, GenerateOptions } from '../core/generator/generate.js';
import type { Solver } from '../workers/solver.js';
import type { Input, Output, TaskName } from '../workers/tasks.js';
import { FirstPlaces, formsOf } from './copies.js';
import { mapAhead } from './io/map-ahead.js';

export interface Generated {
  readonly boards: readonly Board[];
  readonly attempts: number;
}

const BOARDS_PER_BATCH = 64;
const ATTEMPTS_PER_BATCH = 128;

function* numberBatches(size: number, count: number): Generator<number[]> {
  for (let start = 0; start < count; start += size)
    yield Array.from({ length: Math.min(size, count - start) }, (_, at) => start + at);
}

/** These tasks take a fraction of their time limit unless the machine stalls or sleeps, so one that timed out is run again. */
async function runToEnd<T extends TaskName>(solver: Solver, task: T, inputs: Input<T>[]): Promise<Output<T>[]> {
  const outputs: Output<T>[] = [];
  for (const [at, first] of (await solver.runMany(task, inputs)).entries()) {
    let output = first;
    while (output === undefined && !solver.isCancelled) output = await solver.run(task, inputs[at]);
    if (output === undefined) break;
    outputs.push(output);
  }
  return outputs;
}

export function generateBySeeds(solver: Solver, options: GenerateOptions, count: number): AsyncIterable<Generated> {
  const optionsFor = (number: number) => (number === 0 ? options : { ...options, seed: `${options.seed}\n${number}` });
  return mapAhead(numberBatches(BOARDS_PER_BATCH, count), async (numbers) => ({
    boards: await runToEnd(solver, 'generate', numbers.map(optionsFor)),
    attempts: numbers.length,
  }));
}

/** Searches for as long as it takes to find `count` boards of which no two are equivalent. It then cancels the solver. */
export async function* searchByTechnique(
  solver: Solver,
  options: Omit<Attempt, 'number'>,
  count: number,
): AsyncGenerator<Generated> {
  const tryAll = (numbers: number[]) =>
    runToEnd(
      solver,
      'tryTechnique',
      numbers.map((number) => ({ ...options, number })),
    );
  const seen = new FirstPlaces();
  let missing = count;
  try {
    for await (const results of mapAhead(numberBatches(ATTEMPTS_PER_BATCH, Infinity), tryAll)) {
      const found = results.filter((board) => board !== null);
      const forms = await formsOf(solver, found);
      const boards = found.filter((_, at) => seen.findOrAdd(forms[at], '') === undefined).slice(0, missing);
      yield { boards, attempts: results.length };
      if ((missing -= boards.length) === 0) return;
    }
  } finally {
    solver.cancel();
  }
}
