import { findBoardOnLine } from './board-line.js';
import { toPlainText } from './cells.js';
import { bareField, DELIMITERS, findColumns, splitFields, type Delimiter } from './fields.js';
import { cleanName, unescapeFormula } from './names.js';
import { found, isProblem, show, type Found, type Problem, type ReadOne } from './reading.js';

/** What a header says about the records below it. */
export interface Table {
  readonly delimiter: Delimiter;
  readonly columns: readonly string[];
  readonly puzzle?: number;
  readonly name?: number;
  /** The header has spaces after its delimiters, so those before a name are not part of it. */
  readonly padded: boolean;
}

export function readHeader(line: string): Table | undefined {
  for (const delimiter of DELIMITERS) {
    const columns = splitFields(line, delimiter);
    const { puzzle, name } = findColumns(columns);
    if (columns.length > 1 && (puzzle ?? name) !== undefined) {
      return {
        delimiter,
        columns: columns.map((column) => column.trim()),
        puzzle,
        name,
        padded: line.includes(`${delimiter} `),
      };
    }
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

/** Undefined for a line that is no record of this table, such as a note or another header. */
export function readRecord(record: string, table: Table, readOne: ReadOne): Found | Problem | undefined {
  const fields = splitFields(record, table.delimiter);
  if (fields.length === 1) return undefined;
  const name = readName(fields, table);
  if (table.puzzle === undefined) {
    const board = findBoardOnLine(toPlainText(record));
    return board && found(board, name);
  }

  const field = fields.at(table.puzzle) ?? '';
  const result = readOne(field);
  if (!isProblem(result)) return { board: result, name };

  const onLine = findBoardOnLine(toPlainText(record));
  // A title such as "Puzzle,1" over a spreadsheet grid is no header.
  if (onLine === undefined && fields.length >= 9 && fields.every((text) => text.length <= 3)) return undefined;
  const filled = fields.filter((text) => text.trim() !== '');
  const isFilledIn = fields.length === table.columns.length && (filled.length > 1 || /^\d+$/.test(filled.at(0) ?? ''));
  const isFooter = /^(?:total|sum)\b/i.test(fields[0]);
  const isNote =
    onLine === undefined && !/\d{9}/.test(field) && (!isFilledIn || isFooter || readHeader(record) !== undefined);
  if (isNote) return undefined;
  if (/[\d.]{9}|\de\+?\d/i.test(field) || field.length > 40) return { problem: result.problem };
  const held = field.trim() === '' ? 'is empty' : `holds ${show(field)}`;
  return {
    problem: `The ${show(bareField(table.columns[table.puzzle]))} column ${held}, but needs a board of 81 cells.`,
  };
}

function readName(fields: readonly string[], table: Table): string | undefined {
  const field = table.name === undefined ? undefined : fields.at(table.name);
  return field === undefined || (table.puzzle === undefined && findBoardOnLine(field))
    ? undefined
    : cleanName(unescapeFormula(table.padded ? bareField(field) : field));
}
