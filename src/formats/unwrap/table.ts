// CSV and the like: a header, then one puzzle in each record.

import { CELL_COUNT, isBoard, isFull, rulesOf } from '../../core/board.js';
import { cleanName, unescapeFormula } from '../names.js';
import { statedTextOf } from '../pair/join.js';
import { findNameKey, rankOfPuzzleKey, roleOfKey } from '../pair/roles.js';
import { CELL_CHARACTERS, toPlainText } from '../read/cells.js';
import { bareField, DELIMITERS, splitFields, type Delimiter } from '../read/fields.js';
import { readLine } from '../read/line.js';
import { CLASSIC_SIZE, type ExpectedSize } from '../read/size.js';
import { isProblem, show, type Found, type Problem, type ReadOne, type Result } from '../reading.js';
import { readStatedRules, withStatedRules } from './stated-rules.js';
import { findUnreadRule, mayStateRule } from './unread-rules.js';
import { findCellColumns, readWideRecord } from './wide-table.js';

/** What a header says about the records below it. The numbers are places among the columns. */
export interface Table {
  readonly delimiter: Delimiter;
  readonly columns: readonly string[];
  readonly puzzle?: number;
  /** The first of 81 columns, one for each cell. */
  readonly cells?: number;
  readonly name?: number;
  readonly solution?: number;
  /** Those that may hold the board as played, and those that may state rules. */
  readonly states: readonly number[];
  readonly rules: readonly number[];
  /** The column that may hold a RulesInput as JSON. */
  readonly rulesInput?: number;
  /** The header has spaces after its delimiters, so those before a name are not part of it. */
  readonly padded: boolean;
}

/** How to read a field as a board. */
interface Source {
  readonly readOne: ReadOne;
  readonly size: ExpectedSize;
}

export function readHeader(line: string): Table | undefined {
  for (const delimiter of DELIMITERS) {
    const fields = line.includes(delimiter) ? splitFields(line, delimiter) : [];
    const columns = fields.map(bareField);
    const where = (test: (column: string) => boolean) => columns.flatMap((column, at) => (test(column) ? [at] : []));
    const boards = where((column) => roleOfKey(column) === 'puzzle');
    const puzzle = boards.toSorted((a, b) => rankOfPuzzleKey(columns[a]) - rankOfPuzzleKey(columns[b])).at(0);
    const nameKey = findNameKey(columns);
    const name = nameKey === undefined ? undefined : columns.indexOf(nameKey);
    const cells = findCellColumns(columns);
    if (columns.length < 2 || (cells ?? puzzle ?? name) === undefined) continue;
    return {
      delimiter,
      columns,
      puzzle,
      cells,
      name,
      solution: where((column) => roleOfKey(column) === 'solution').at(0),
      states: [...boards.filter((at) => at !== puzzle), ...where((column) => roleOfKey(column) === 'state')],
      rules: where(mayStateRule),
      rulesInput: where((column) => column.toLowerCase() === 'rules').at(0),
      padded: line.includes(`${delimiter} `),
    };
  }
  return undefined;
}

/** A quoted field is still open at the end of this text, so its record goes on in the next line. */
export function hasOpenQuote(record: string, { delimiter }: Table): boolean {
  let open = false;
  for (let at = record.indexOf('"'); at !== -1; at = record.indexOf('"', at + 1)) {
    if (!open) open = at === 0 || record[at - 1] === delimiter;
    else if (record[at + 1] === '"') at++;
    else open = false;
  }
  return open;
}

/** Undefined for a line that is no record of this table, such as a note, a row of totals or another header. */
export function readRecord(record: string, table: Table, isFirst: boolean, source: Source): Result | undefined {
  const fields = splitFields(record, table.delimiter);
  if (fields.length === 1) return undefined;
  const { readOne } = source;
  const rules = table.rulesInput === undefined ? undefined : readStatedRules(fields.at(table.rulesInput));
  if (rules && 'problem' in rules) return rules;
  const plain = readPuzzle(record, fields, table, isFirst, rules ? { readOne, size: rules.size } : source);
  const result = plain && rules ? withStatedRules(plain, rules) : plain;
  if (!result || isProblem(result)) return result;
  const problem = fields.length > table.columns.length ? findJoinedRecord(record, result, table) : undefined;
  return (
    problem ??
    findRuleInRecord(fields, table) ?? {
      board: result.board,
      name: result.name ?? readName(fields, table, source.size),
      play: result.play,
      statedSolution: readSolution(result, fields, table, readOne) ?? result.statedSolution,
      warning: result.warning,
      hasOwnRules: result.hasOwnRules,
      saved: result.saved,
    }
  );
}

function findRuleInRecord(fields: readonly string[], { rules, columns }: Table): Problem | undefined {
  if (rules.length === 0) return undefined;
  return findUnreadRule(Object.fromEntries(rules.map((at) => [columns[at], fields.at(at)])));
}

/** `Total`, `Total time:`, `Max` or `12 puzzles`, but not a name such as `Count Dracula`. */
const SUMMARY_LABELS = [
  /^\W{0,3}(?:(?:grand |sub)?totals?|summe|gesamt|average)\b/i,
  /^\W{0,3}(?:sum|avg|mean|median|min|max|minimum|maximum|count)\W{0,3}\d{0,8}$/i,
  /^\d{1,8} (?:puzzles|rows|boards)$/i,
];
const UNIT = /^(?:[([].*[)\]]|-|text|string|int(?:eger)?|digits|chars|seconds|sec|ms|81 \p{L}+)$/iu;

const isSummary = (fields: readonly string[]): boolean =>
  fields.some((field) => SUMMARY_LABELS.some((label) => label.test(field.trim())));

function readPuzzle(
  record: string,
  fields: readonly string[],
  table: Table,
  isFirst: boolean,
  { readOne, size }: Source,
): Result | undefined {
  if (table.cells !== undefined) {
    const isNote = fields.length < CELL_COUNT / 2 || isSummary(fields) || findCellColumns(fields) !== undefined;
    return isNote || fields.join('') === '' ? undefined : readWideRecord(fields, table.columns, table.cells);
  }
  if (table.puzzle === undefined) return readLine(toPlainText(record), size);

  const field = fields.at(table.puzzle) ?? '';
  const result = readOne(field, size);
  if (!isProblem(result)) return result;
  const onLine = readLine(toPlainText(record), size);
  if (onLine === undefined && !/\d{9}/.test(field) && isNote(record, fields, table, isFirst)) return undefined;
  if (/[\d.]{9}|\de\+?\d/i.test(field) || field.length > 40 || readLine(field, size))
    return { problem: result.problem };
  const held = field.trim() === '' ? 'is empty' : `holds ${show(field)}`;
  return {
    problem: `The ${show(table.columns[table.puzzle])} column ${held}, but needs a board${size === CLASSIC_SIZE ? ' of 81 cells' : ''}.`,
  };
}

/** For a line that has nothing like a board. Else it is a record that has lost its puzzle. */
function isNote(record: string, fields: readonly string[], table: Table, isFirst: boolean): boolean {
  // A title such as "Puzzle,1" over a spreadsheet grid is no header.
  if (fields.length >= 9 && fields.every((text) => text.length <= 3)) return true;
  const filled = fields.map((text) => text.trim()).filter((text) => text !== '');
  const isFilledIn = fields.length === table.columns.length && (filled.length > 1 || /^\d+$/.test(filled.at(0) ?? ''));
  const isNumbers = filled.every((text) => /^[\d.,]+%?$/.test(text));
  const isUnnamedTotals = isNumbers && fields[0].trim() === '' && !fields.at(table.name ?? 0)?.trim();
  const isUnits = isFirst && filled.some((text) => UNIT.test(text)) && !filled.some((text) => /^\d+$/.test(text));
  return !isFilledIn || isSummary(fields) || isUnnamedTotals || isUnits || readHeader(record) !== undefined;
}

const BOARD_RUNS = new RegExp(`[${CELL_CHARACTERS}]{${CELL_COUNT}}`, 'g');

/** A record with more fields and more boards than its header allows for has lost the line break before the next. */
function findJoinedRecord(record: string, { board }: Found, table: Table): Problem | undefined {
  const runs = record.match(BOARD_RUNS) ?? [];
  const others = isFull(board)
    ? runs.length - Number(table.solution !== undefined)
    : runs.filter((run) => !isBoard(run) || !isFull(run)).length;
  if (others <= 1 + table.states.length) return undefined;
  return { problem: 'The line holds a second puzzle, and more fields than the header; a line break may be missing.' };
}

/** A column such as "solutions" may hold their number instead, or a mark for a missing value. */
const NO_SOLUTION_GIVEN =
  /^(?:[>≥]?\d{1,8}\+?|\W{0,3}|n\/?a|nan|null|none|one|unique|multiple|many|yes|no|true|false)$/i;

function readSolution(puzzle: Found, fields: readonly string[], table: Table, readOne: ReadOne): string | undefined {
  const isSolution = (field: string, at: number): boolean =>
    field !== puzzle.board && isBoard(field) && isFull(field) && !table.states.includes(at);
  const field = table.solution === undefined ? fields.find(isSolution) : fields.at(table.solution);
  if (field === undefined || NO_SOLUTION_GIVEN.test(field.trim())) return undefined;
  return isBoard(field) ? field : statedTextOf({ ...readOne(field, rulesOf(puzzle.board).size), cells: [field] });
}

function readName(fields: readonly string[], table: Table, size: ExpectedSize): string | undefined {
  const field = table.name === undefined ? undefined : fields.at(table.name);
  return field === undefined || (table.puzzle === undefined && readLine(field, size))
    ? undefined
    : cleanName(unescapeFormula(table.padded ? bareField(field) : field));
}
