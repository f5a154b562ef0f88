import { noBoard, onlyPuzzle, readBareText, refuseLongText, type OnePuzzle } from '../one-board.js';
import { findBoardOnLine } from '../read/board-line.js';
import { boardFromCharacters, toPlainText } from '../read/cells.js';
import { splitFields } from '../read/fields.js';
import { hasPayload } from '../read/fpuzzles-link.js';
import { mayBeText, readGridLine } from '../read/grid-line.js';
import { readJigsaw } from '../read/jigsaw-string.js';
import { CLASSIC_SIZE } from '../read/size.js';
import { found, isProblem, type Reading, type Result } from '../reading.js';
import { GridSection } from '../unwrap/grid-section.js';
import { COMMENT, LINE_END, NOT_A_COMMENT, startsXml } from '../unwrap/line-starts.js';
import { hasOpenQuote, readHeader, type Table } from '../unwrap/table.js';
import { findRuleOnLine } from '../unwrap/unread-rules.js';
import { findListStart, takeLiteral } from './literal.js';

/** Reads a value inside the text: a literal, or a table's record. */
type ReadInner = (value: unknown) => Result;

export function readBasicText(text: string, readInner: ReadInner): OnePuzzle {
  const early = readBareText(text) ?? refuseLongText(text);
  if (early) return early;
  const readings = readLines(text.replace(/^\ufeff/, '').split(LINE_END), readInner);
  return readings.length > 0 ? onlyPuzzle(readings) : noBoard(CLASSIC_SIZE);
}

function readLines(lines: readonly string[], readInner: ReadInner): Reading[] {
  const readings: Reading[] = [];
  const section = new GridSection((piece) => readings.push(piece));
  let table: Table | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    let text = lines[at];
    if (startsXml(text)) return [...readings, ...readGames(lines.slice(at).join('\n'), line)];
    if (text === '' || isComment(text, table)) {
      if (text !== '' && lines[at - 1] === '') section.end();
      else section.add({ kind: 'blank' }, line);
      continue;
    }

    const start = findListStart(text);
    let result: Result | undefined = findRuleOnLine(text);
    if (!result && start !== undefined) {
      const literal = takeLiteral(lines.slice(at).join('\n').slice(start));
      result = 'problem' in literal ? literal : readInner(literal.value);
      at += 'problem' in literal ? lines.length : literal.lineEnds;
    }
    while (!result && table && hasOpenQuote(text, table) && at + 1 < lines.length) text += `\n${lines[++at]}`;
    result ??= table ? readRecord(text, table, readInner) : readLine(text);

    const gridLine = result ? undefined : readGridLine(toPlainText(text));
    const isNote = gridLine?.kind === 'row' && !section.isInGrid && mayBeText(gridLine) && !isShortRow(lines[at + 1]);
    if (gridLine && !isNote) {
      section.add(gridLine, line);
      continue;
    }
    section.end();
    if (result) readings.push({ ...result, line });
    else table = readHeader(text) ?? table;
  }
  section.end();
  return readings;
}

/** Two such lines in a row are a damaged grid, or one of another size, and no notes. */
function isShortRow(text = ''): boolean {
  const line = readGridLine(toPlainText(text));
  return line?.kind === 'row' && mayBeText(line) && findListStart(text) === undefined;
}

/** An id such as `#12` starts a record. */
const isComment = (text: string, table: Table | undefined): boolean =>
  COMMENT.test(text) && !((NOT_A_COMMENT.test(text) || (table?.name === 0 && /^#\S/.test(text))) && readLine(text));

/** Undefined where nothing on the line looks like a whole board. */
function readLine(raw: string): Result | undefined {
  const text = toPlainText(raw);
  if (hasPayload(text) || text.includes(':k:')) return { problem: 'The line holds a puzzle with rules.' };
  return readJigsaw(text) ?? findBoardOnLine(text);
}

function readRecord(text: string, { columns, delimiter, puzzle }: Table, readInner: ReadInner): Result | undefined {
  const fields = splitFields(text, delimiter);
  const onLine = readLine(text);
  if (fields.length === 1) return onLine;
  const record = Object.fromEntries(columns.map((column, at) => [column, fields.at(at)]));
  if (puzzle === undefined)
    return onLine && !isProblem(onLine) ? readInner({ ...record, puzzle: onLine.board }) : onLine;
  const result = readInner(record);
  return isProblem(result) && !onLine ? undefined : result;
}

/** OpenSudoku's `<game data="…"/>` elements. */
function readGames(xml: string, line: number): Reading[] {
  const text = xml.replace(/<!--[^]*?-->/g, (comment) => comment.replace(/.+/g, ''));
  return Array.from(text.matchAll(/\sdata\s*=\s*(["'])([^<]*?)\1/g), ({ 2: cells, index }) => ({
    ...found(boardFromCharacters(toPlainText(cells).trim())),
    line: line + text.slice(0, index + 1).split('\n').length - 1,
  }));
}
