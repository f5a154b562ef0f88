import { CELL_COUNT, EMPTY_BOARD } from '../core/board.js';
import { findBoardOnLine } from './board-line.js';
import { toPlainText } from './cells.js';
import { readGridLine, SPACE_FOR_EMPTY, type GridLine } from './grid-line.js';
import { GridSection } from './grid-section.js';
import { found, type Emit, type Reading, type ReadOne } from './reading.js';
import { hasOpenQuote, readHeader, readRecord, type Table } from './table.js';
import { TITLE_MARK, Titles } from './titles.js';

interface Line {
  readonly text: string;
  readonly line: number;
}

const COMMENT = /^\s*(?:#|\/\/)/;
const NUMBER_TITLE = /^\d{1,6}[.):]? ?$/;
const MOST_LINES_IN_A_RECORD = 50;

/** Reads everything that goes by lines: boards on one line, tables, grids, and the text around them. */
export class LineReader {
  readonly #titles: Titles;
  readonly #section: GridSection;
  #table: Table | undefined;
  /** The lines so far of a record with a line end inside quotes. */
  #record: Line[] = [];
  /** A bare number: a title if a sound row or a board follows, else a damaged row. */
  #number: Line | undefined;
  #lastBoardLine = '';

  constructor(
    emit: Emit,
    private readonly readOne: ReadOne,
  ) {
    this.#titles = new Titles(emit);
    this.#section = new GridSection((reading) => {
      this.#titles.nameNow(reading);
    });
  }

  get inRecord(): boolean {
    return this.#record.length > 0;
  }

  push(text: string, line: number): void {
    if (this.inRecord || (this.#table && !COMMENT.test(text) && hasOpenQuote(text, this.#table))) {
      this.#continueRecord({ text, line });
    } else if (COMMENT.test(text) && !this.#isRecord(text)) {
      this.#section.add({ kind: 'blank' }, line);
    } else if (text.startsWith(TITLE_MARK) && findBoardOnLine(text) === undefined) {
      this.#addText(text);
    } else if (!this.#readRecord(text, line)) {
      this.#readLine(text, line);
    }
  }

  /** Takes a board that was read elsewhere, in its place among the others. */
  add(reading: Reading): void {
    this.#endSection();
    this.#titles.nameIfAlone(reading);
  }

  end(): void {
    while (this.inRecord) this.#abandonRecord();
    this.#endSection();
    this.#titles.end();
  }

  /** An id such as `#12` starts a record, not a comment. */
  #isRecord(text: string): boolean {
    const table = this.#table;
    return table?.name === 0 && /^#\S/.test(text) && text.split(table.delimiter).length === table.columns.length;
  }

  #readRecord(text: string, line: number): boolean {
    const result = this.#table && readRecord(text, this.#table, this.readOne);
    if (!result) return false;
    this.#endSection();
    this.#titles.forget();
    this.#titles.nameIfAlone({ ...result, line });
    return true;
  }

  #continueRecord(next: Line): void {
    this.#record.push(next);
    const record = this.#record.map(({ text }) => text).join('\n');
    if (this.#table && hasOpenQuote(record, this.#table)) {
      if (this.#record.length >= MOST_LINES_IN_A_RECORD) this.#abandonRecord();
      return;
    }
    // Boards on two of its lines mean that a stray quote has joined two records.
    if (this.#record.filter(({ text }) => /[\d.]{81}/.test(text)).length > 1 && /"[^"]*[\d.]{81}[^"]*\n/.test(record)) {
      this.#abandonRecord();
      return;
    }
    this.#readRecord(record, this.#record[0].line);
    this.#record = [];
  }

  #abandonRecord(): void {
    const [first, ...rest] = this.#record;
    this.#record = [];
    this.add({ problem: 'A quote opens a field here and is never closed.', line: first.line });
    for (const { text, line } of rest) this.push(text, line);
  }

  #readLine(raw: string, line: number): void {
    const text = toPlainText(raw);
    const board = findBoardOnLine(text) ?? (this.#isEmptyBoard(text) ? EMPTY_BOARD : undefined);
    if (board !== undefined) {
      this.#lastBoardLine = text;
      this.add({ ...found(board), line });
      return;
    }
    const gridLine = readGridLine(text);
    if (!gridLine) {
      this.#table = readHeader(raw) ?? this.#table;
      this.#addText(raw);
    } else if (NUMBER_TITLE.test(text) && !this.#number) {
      this.#number = { text, line };
    } else {
      this.#addGridLine(gridLine, line);
    }
  }

  /** 81 dashes or spaces are a board only in a list that writes its empty cells so. */
  #isEmptyBoard(text: string): boolean {
    const above = this.#lastBoardLine;
    return above.length === CELL_COUNT && above.includes(text[0]) && text === text[0].repeat(CELL_COUNT);
  }

  #addGridLine(gridLine: GridLine, line: number): void {
    if (gridLine.kind === 'row') {
      this.#table = undefined;
      this.#settleNumber(gridLine.cells.length >= 9 && gridLine.layout !== SPACE_FOR_EMPTY);
      this.#titles.sawRow();
    } else if (gridLine.kind !== 'rule') {
      this.#titles.sawGap();
    }
    this.#section.add(gridLine, line);
  }

  #settleNumber(isTitle: boolean): void {
    const number = this.#number;
    if (!number) return;
    this.#number = undefined;
    const row = isTitle ? undefined : readGridLine(number.text);
    if (row) this.#section.add(row, number.line);
    else this.#addText(number.text);
  }

  #addText(text: string): void {
    this.#endSection();
    this.#titles.sawText(text);
  }

  #endSection(): void {
    this.#settleNumber(true);
    this.#section.end();
  }
}
