import { boardOf, cellsOf, digitAt, rulesOf, type Board, type Cell } from '../board.js';
import { toRules } from '../rules/check-rules.js';
import { geometryOf } from '../rules/geometry.js';
import { toRulesInput, type ConstraintInput } from '../rules/rules.js';
import type { Random } from './random.js';

/** A cell that is left over joins a cage only up to this size. */
const LARGEST_CAGE = 5;

/** The solution under its rules and new cages, which cover the cells that are in none yet. Each aims for one of `sizes`. */
export function withCages(solution: Board, sizes: readonly number[], random: Random): Board {
  const rules = rulesOf(solution);
  const { cellName } = geometryOf(rules);
  const cages = cutCages(solution, sizes, random)
    .map((cage) => cage.toSorted((one, other) => one - other))
    .sort(([one], [other]) => one - other)
    .map((cage): ConstraintInput => {
      const value = cage.reduce((sum, cell) => sum + digitAt(solution, cell), 0);
      return { kind: 'CAGE', cells: cage.map(cellName), value };
    });
  const input = toRulesInput(rules);
  return boardOf(cellsOf(solution), toRules({ ...input, constraints: [...(input.constraints ?? []), ...cages] }));
}

function cutCages(solution: Board, sizes: readonly number[], random: Random): Cell[][] {
  const rules = rulesOf(solution);
  const geometry = geometryOf(rules);
  const neighbours = geometry.cells.map(geometry.neighbours);
  const free = new Set(random.shuffled(geometry.cells));
  for (const { kind, cells } of rules.constraints) if (kind === 'CAGE') for (const cell of cells) free.delete(cell);

  const freeBeside = (cell: Cell): Cell[] => neighbours[cell].filter((each) => free.has(each));
  const canJoin = (cage: readonly Cell[], cell: Cell): boolean =>
    cage.every((each) => digitAt(solution, each) !== digitAt(solution, cell));
  const cages: Cell[][] = [];
  while (free.size > 0) {
    // Starting where there is least room leaves few cells alone.
    const start = [...free].reduce((best, cell) => (freeBeside(cell).length < freeBeside(best).length ? cell : best));
    const size = random.pick(sizes);
    const cage: Cell[] = [];
    for (let choices = [start]; cage.length < size && choices.length > 0;) {
      const cell = random.pick(choices);
      cage.push(cell);
      free.delete(cell);
      choices = cage.flatMap(freeBeside).filter((each) => canJoin(cage, each));
    }
    const canTakeStart = (other: Cell[]): boolean =>
      other.length < LARGEST_CAGE && canJoin(other, start) && neighbours[start].some((cell) => other.includes(cell));
    const adjacent = cage.length === 1 ? cages.find(canTakeStart) : undefined;
    if (adjacent) adjacent.push(start);
    else cages.push(cage);
  }
  return cages;
}
