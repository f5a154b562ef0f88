import { bareField, DELIMITERS, splitFields } from './fields.js';
import { cleanName } from './names.js';
import { isProblem, type Emit, type Reading } from './reading.js';

/** Marks a line as a title whatever else it looks like. Our grid export writes it. */
export const TITLE_MARK = '#Name: ';

/** Gives each board the title above it. Text directly under a board, or over a whole list, names none. */
export class Titles {
  #title: string | undefined;
  #above: 'board' | 'note' | 'title' | 'gap' = 'gap';
  /** A titled board of one line, held until it is clear that no list of them follows. */
  #held: { reading: Reading; title: string } | undefined;

  constructor(private readonly emit: Emit) {}

  sawText(line: string): void {
    this.end();
    const marked = line.startsWith(TITLE_MARK);
    const title = marked ? cleanName(line.slice(TITLE_MARK.length)) : toTitle(line);
    if (title === undefined) return;
    this.#title = title;
    this.#above = !marked && (this.#above === 'board' || this.#above === 'note') ? 'note' : 'title';
  }

  sawGap(): void {
    if (this.#above === 'note') this.#title = undefined;
    this.#above = 'gap';
  }

  sawRow(): void {
    this.#above = 'board';
  }

  /** A grid or a list. */
  nameNow(reading: Reading): void {
    this.end();
    this.emit(withName(reading, this.#title));
    this.#title = undefined;
  }

  /** A board on one line. */
  nameIfAlone(reading: Reading): void {
    if (this.#held) this.emit(this.#held.reading);
    this.#held = this.#title === undefined ? undefined : { reading, title: this.#title };
    if (!this.#held) this.emit(reading);
    this.#title = undefined;
    this.#above = 'board';
  }

  forget(): void {
    this.#title = undefined;
  }

  end(): void {
    if (this.#held) this.emit(withName(this.#held.reading, this.#held.title));
    this.#held = undefined;
  }
}

function withName(reading: Reading, name: string | undefined): Reading {
  return name === undefined || isProblem(reading) || reading.name !== undefined ? reading : { ...reading, name };
}

function toTitle(line: string): string | undefined {
  const text = line.trim();
  // Section marks, code fences, Excel's separator line and column labels are not names.
  const isLabels = text.split(/[\s,;|]+/).filter((word) => /^[a-z]\d?$/i.test(word)).length >= 8;
  if (isLabels || /^(?:\[\w+\]$|```|<!--|sep=|puzzles?$|quizzes$)|=$/i.test(text)) return undefined;
  // A spreadsheet pads a title with empty fields.
  const delimiter = DELIMITERS.find((each) => line.endsWith(each) || line.startsWith(each));
  const fields = delimiter ? splitFields(line, delimiter) : [text];
  return cleanName(fields.map(bareField).filter(Boolean).join(' '));
}
