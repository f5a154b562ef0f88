import type { ConstraintInput, ConstraintKind } from '../../core/rules/rules.js';
import { show } from '../../core/words.js';
import { DIRECTIONS, type Form, type Key } from './keys.js';
import { FpuzzlesError, hasContent, isBlank, nameOfPlace } from './values.js';
import { toCells, toFields, toList, toNumber, toPlace, type Fields } from './values.js';

export interface Grid {
  readonly size: number;
  readonly regions: readonly (number | null)[];
}

type ReadClue = (clue: Fields, kind: ConstraintKind, grid: Grid) => ConstraintInput[];

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

const NUMERALS = new Map([
  ['X', 10],
  ['V', 5],
]);

const readCells: ReadClue = ({ cells: names, value, values }, kind) => {
  const cells = toCells(names);
  if (cells.length === 0) return [];
  if (kind === 'EXTRA_REGION') return [{ kind, cells: unique(cells) }];
  if (kind === 'CAGE')
    return [{ kind, cells: unique(cells), value: toNumber(value) === 0 ? undefined : toNumber(value) }];
  if (kind === 'QUADRUPLE') {
    const digits = toList(values).flatMap((digit) => toNumber(digit) ?? []);
    return digits.length === 0 ? [] : [{ kind, cells, digits }];
  }
  if (kind !== 'XV') return [{ kind, cells, value: toNumber(value) }];
  const numeral = typeof value === 'string' ? NUMERALS.get(value.trim().toUpperCase()) : undefined;
  return isBlank(value) ? [] : [{ kind, cells, value: numeral ?? toNumber(value) }];
};

/** A line that crosses itself is the same rule as its pieces, each starting where the last one ends. */
function splitAtCrossings(line: readonly string[]): string[][] {
  const pieces = [[line[0]]];
  let seen = new Set(pieces[0]);
  for (let at = 1; at < line.length; at++) {
    const piece = pieces[pieces.length - 1];
    const closes = at === line.length - 1 && line[at] === piece[0] && piece.length > 2;
    if (seen.has(line[at]) && !closes) {
      pieces.push([line[at - 1], line[at]]);
      seen = new Set([line[at - 1]]);
    } else piece.push(line[at]);
    seen.add(line[at]);
  }
  return pieces;
}

/** A closed line is opened at a region's border, so that no part of it is cut in two. */
function openLoop(line: readonly string[], { size, regions }: Grid): readonly string[] {
  if (line[0] !== line.at(-1)) return line;
  const cells = line.slice(0, -1);
  const inRegions = cells.map(toPlace).map(([row, column]) => regions[(row - 1) * size + column - 1]);
  const start = inRegions.findIndex((region, at) => region !== null && region !== inRegions.at(at - 1));
  return start <= 0 ? cells : [...cells.slice(start), ...cells.slice(0, start)];
}

function tidyLine(line: readonly string[], kind: ConstraintKind, grid: Grid): (readonly string[])[] {
  if (kind === 'RENBAN') return line.length === 0 ? [] : [unique(line)];
  if (line.length < (kind === 'BETWEEN' ? 3 : 2)) return [];
  if (kind === 'BETWEEN') return [[line[0], ...unique(line.slice(1, -1)), line[line.length - 1]]];
  if (kind === 'WHISPER') return splitAtCrossings(line);
  return [kind === 'REGION_SUM' ? openLoop(line, grid) : line];
}

const readLines: ReadClue = ({ lines, value }, kind, grid) =>
  toList(lines)
    .flatMap((line) => tidyLine(toCells(line), kind, grid))
    .map((cells) => ({ kind, cells, value: toNumber(value) }));

const readArrow: ReadClue = ({ cells, lines }, kind) => {
  const bulb = toCells(cells);
  if (bulb.length > 3) throw new FpuzzlesError(`has a bulb of ${bulb.length} cells at ${bulb[0]}, but the most is 3`);
  return toList(lines)
    .map(toCells)
    .filter((line) => line.length > 1)
    .map(([start, ...shaft]) => {
      if (!bulb.includes(start)) throw new FpuzzlesError(`has a line that starts at ${start}, outside its bulb`);
      return { kind, cells: [...bulb, ...shaft], value: bulb.length };
    });
};

/** The cells from a clue outside the grid to the far edge. */
function walk([row, column]: readonly number[], [down, right]: readonly number[], size: number): string[] {
  const places = Array.from({ length: size }, (_, at) => [row + down * (at + 1), column + right * (at + 1)]);
  return places.filter((place) => place.every((at) => at >= 1 && at <= size)).map(nameOfPlace);
}

const readSandwich: ReadClue = ({ cell, value }, kind, { size }) => {
  if (isBlank(value)) return [];
  const place = toPlace(cell);
  const inwards = place.map((at) => Number(at === 0) - Number(at === size + 1));
  if (inwards.filter((step) => step !== 0).length !== 1)
    throw new FpuzzlesError(`has a clue at ${show(cell)}, which is not beside a row or column`);
  return [{ kind, cells: walk(place, inwards, size), value: toNumber(value) }];
};

const readLittleKiller: ReadClue = ({ cell, cells, direction, value }, kind, { size }) => {
  if (isBlank(value)) return [];
  const step = typeof direction === 'string' && !hasContent(cells) ? DIRECTIONS.get(direction) : undefined;
  return [{ kind, cells: step ? walk(toPlace(cell), step, size) : toCells(cells), value: toNumber(value) }];
};

const readClone: ReadClue = ({ cells, cloneCells }, kind) => {
  const [first, second] = [toCells(cells), toCells(cloneCells)];
  if (first.length !== second.length) throw new FpuzzlesError('has a clone whose two parts differ in size');
  return first.length === 0 ? [] : [{ kind, cells: [...first, ...second] }];
};

const CLUE_READERS: Record<Exclude<Form, 'flag' | 'negative' | 'cell'>, ReadClue> = {
  cells: readCells,
  lines: readLines,
  arrow: readArrow,
  sandwich: readSandwich,
  'little killer': readLittleKiller,
  clone: readClone,
};

/** The constraints of one kind. A blank clue states nothing, and a repeated one counts once. */
export function readConstraints(puzzle: Fields, { key, kind, form }: Key, grid: Grid): ConstraintInput[] {
  if (form === 'flag') return hasContent(puzzle[key]) ? [{ kind }] : [];
  if (form === 'negative') return [puzzle.negative].flat().includes(key) ? [{ kind }] : [];
  const clues = toList(puzzle[key]).map(toFields);
  if (form === 'cell')
    return clues.length === 0 ? [] : [{ kind, cells: unique(toCells(clues.map(({ cell }) => cell))) }];
  const constraints = clues.flatMap((clue) => CLUE_READERS[form](clue, kind, grid));
  return [...new Map(constraints.map((each) => [JSON.stringify(each), each])).values()];
}
