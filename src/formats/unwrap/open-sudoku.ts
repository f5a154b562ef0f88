import { SaxesParser } from 'saxes';
import { readOpenSudokuCells } from '../read/open-sudoku-cells.js';
import type { Emit } from '../reading.js';

/** Open tags, and the attributes of one tag, are all held in memory. */
const MOST_HELD = 100_000;

/** Reports a fault without making an `Error`, which is slow, and one character can cause a fault. */
class Parser extends SaxesParser<{ position: false; xmlns: false }> {
  constructor(private readonly onFault: (message: string) => void) {
    super({ position: false, xmlns: false });
  }

  override fail(message: string): this {
    this.onFault(message);
    return this;
  }
}

/** Reads the `<game data="…"/>` elements of an OpenSudoku file as it arrives. */
export class OpenSudokuReader {
  readonly #parser = new Parser((message) => this.#report(message));
  #openTags = 0;
  #attributes = 0;
  #stopped = false;
  #line = 1;
  #lastError: number | undefined;
  #started = false;

  constructor(private readonly emit: Emit) {
    this.#parser.on('attribute', () => this.#attributes++);
    this.#parser.on('closetag', () => this.#openTags--);
    this.#parser.on('opentag', ({ name, attributes }) => {
      this.#openTags++;
      this.#attributes = 0;
      const key = ['data', 'cells_data'].find((each) => Object.hasOwn(attributes, each));
      if (key !== undefined) emit({ ...readOpenSudokuCells(attributes[key]), line: this.#line, role: 'puzzle' });
      else if (name.toLowerCase() === 'game')
        emit({ problem: 'The <game> element needs a data attribute of 81 cells.', line: this.#line });
    });
    this.#parser.on('text', (text) => {
      if (/(?<![\d.])[\d.]{81}/.test(text))
        emit({ problem: 'A board stands here, or just above, outside any <game data="…"/> tag.', line: this.#line });
    });
  }

  push(text: string, line: number): void {
    if (this.#stopped) return;
    this.#line = line;
    this.#parser.write(this.#started ? text : text.trimStart());
    this.#started = true;
    this.#stopped = this.#openTags + this.#attributes > MOST_HELD;
    if (this.#stopped)
      this.emit({ problem: 'The XML has too many open tags or attributes here, so the rest is not read.', line });
  }

  end(): void {
    if (!this.#stopped) this.#parser.close();
  }

  #report(message: string): void {
    const line = this.#line;
    // One fault sets off many more; those on the same or the next line add nothing.
    const follows = this.#lastError !== undefined && line - this.#lastError <= 1;
    if (!follows) this.emit({ problem: `The XML is damaged: ${message.slice(0, 100).replace(/\.?$/, '.')}`, line });
    this.#lastError = line;
  }
}
