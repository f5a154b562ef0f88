import { CELL_COUNT, EMPTY_BOARD } from '../core/board.js';
import { findBoardOnLine } from './board-line.js';
import { toPlainText } from './cells.js';
import { mayBeText, readGridLine, type GridLine, type Row } from './grid-line.js';
import { GridSection } from './grid-section.js';
import { found, type Emit, type Reading, type ReadOne } from './reading.js';
import { hasOpenQuote, readHeader, readRecord, type Table } from './table.js';
import { TITLE_MARK, Titles } from './titles.js';

interface Line {
  readonly text: string;
  readonly line: number;
}

const COMMENT = /^\s*(?:#|\/\/)/;
/** A number such as #12, or a spreadsheet's error value, before a board. */
const NOT_A_COMMENT = /^#(?:\d{1,9}|[A-Z/0]+[!?]|N\/A)[\s,;:]/;
const WHOLE_BOARD = /(?<![\d.])[\d.]{81}/;
const MOST_LINES_IN_A_RECORD = 20;

/** Reads everything that goes by lines: boards on one line, tables, grids, and the text around them. */
export class LineReader {
  readonly #titles: Titles;
  readonly #section: GridSection;
  #table: Table | undefined;
  /** The lines so far of a record with a line end inside quotes. */
  #record: Line[] = [];
  /** A line such as `12` or `1/50`: a damaged row if another follows, and else a title or a note. */
  #doubtful: (Line & { row: Row }) | undefined;
  #afterGap = false;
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
    const afterGap = this.#afterGap;
    this.#afterGap = text === '';
    if (text === '' && !this.inRecord) {
      this.#addGridLine({ kind: 'blank' }, line);
    } else if (this.inRecord || (this.#table && !COMMENT.test(text) && hasOpenQuote(text, this.#table))) {
      this.#continueRecord({ text, line });
    } else if (text.startsWith(TITLE_MARK)) {
      this.#addText(text);
    } else if (COMMENT.test(text) && !this.#isRecord(text)) {
      // Under an empty line it heads the next grid. Elsewhere it may stand inside one.
      if (afterGap) this.#endSection();
      else this.#section.add({ kind: 'blank' }, line);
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
    if (NOT_A_COMMENT.test(text) && findBoardOnLine(text) !== undefined) return true;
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
    const record = this.#record;
    // A board here and another above mean that a stray quote is joining two records.
    const isSecondBoard = WHOLE_BOARD.test(next.text) && record.some(({ text }) => WHOLE_BOARD.test(text));
    if (record.push(next) === 1) return;
    if (isSecondBoard || record.length > MOST_LINES_IN_A_RECORD) {
      this.#abandonRecord();
    } else if (this.#table && !hasOpenQuote(`"${next.text}`, this.#table)) {
      this.#record = [];
      this.#readRecord(record.map(({ text }) => text).join('\n'), record[0].line);
    }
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
    } else if (gridLine.kind === 'row' && !this.#doubtful && !this.#section.isInGrid && mayBeText(gridLine)) {
      this.#doubtful = { text: raw, line, row: gridLine };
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
      this.#settleDoubt(!mayBeText(gridLine));
      this.#titles.sawRow();
    } else if (gridLine.kind !== 'rule') {
      if (this.#doubtful && this.#section.hasRows) this.#settleDoubt(true);
      this.#titles.sawGap();
    }
    this.#section.add(gridLine, line);
  }

  #settleDoubt(isText: boolean): void {
    const doubtful = this.#doubtful;
    if (!doubtful) return;
    this.#doubtful = undefined;
    if (isText) this.#addText(doubtful.text);
    else this.#section.add(doubtful.row, doubtful.line);
  }

  #addText(text: string): void {
    this.#endSection();
    this.#titles.sawText(text);
  }

  #endSection(): void {
    this.#settleDoubt(true);
    this.#section.end();
  }
}
