import { CELL_COUNT } from '../../core/board.js';
import { CELL_CHARACTERS } from '../read/cells.js';

const ONLY_CELLS = new RegExp(`^[${CELL_CHARACTERS}]+$`);
/** Wider than a row of any board, damaged or not. */
const NARROWEST_WRAP = 20;

/** Joins a board that an editor or a mail program wrapped: lines of one width, then a rest that makes exactly 81. */
export class WrappedLines {
  #held: string[] = [];
  #firstLine = 0;
  #above = '';

  constructor(private readonly pass: (text: string, line: number) => void) {}

  push(text: string, line: number): void {
    if (this.#held.length > 0 && this.#join(text.trim())) return;
    const part = text.length >= NARROWEST_WRAP && text.length < CELL_COUNT ? text.trim() : '';
    if (part.length >= NARROWEST_WRAP && ONLY_CELLS.test(part) && /[\d.]/.test(part)) {
      [this.#held, this.#firstLine] = [[part], line];
    } else {
      this.#above = text;
      this.pass(text, line);
    }
  }

  /** Passes on the held lines as they are. */
  end(): void {
    if (this.#held.length > 0) this.#held.splice(0).forEach((text, at) => this.pass(text, this.#firstLine + at));
  }

  #join(part: string): boolean {
    const width = this.#held[0].length;
    const left = CELL_COUNT - width * this.#held.length;
    // In a numbered list, the next number is no rest of a board that is too short.
    const isNextNumber = /^\d{1,6}$/.test(this.#above) && Number(part) === Number(this.#above) + 1;
    const fits = part.length === Math.min(width, left) || (part.length === left && this.#held.length === 1);
    if (!fits || !ONLY_CELLS.test(part) || isNextNumber) {
      this.end();
      return false;
    }
    this.#held.push(part);
    if (part.length === left) this.pass(this.#held.splice(0).join(''), this.#firstLine);
    return true;
  }
}
