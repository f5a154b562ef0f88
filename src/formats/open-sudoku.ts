import { SaxesParser } from 'saxes';
import { boardFromCharacters, toPlainText } from './cells.js';
import { found, type Emit } from './reading.js';

export function startsXml(line: string): boolean {
  return /^\s*<(?:\?xml|!DOCTYPE opensudoku|opensudoku|game\s)/i.test(line);
}

/** Reads the `<game data="…"/>` elements of an OpenSudoku file as it arrives. */
export class OpenSudokuReader {
  readonly #parser = new SaxesParser({ position: false, xmlns: false });
  #line = 1;
  #lastError: number | undefined;
  #started = false;

  constructor(emit: Emit) {
    this.#parser.on('opentag', ({ name, attributes }) => {
      if (name.toLowerCase() !== 'game' && !Object.hasOwn(attributes, 'data')) return;
      const result = Object.hasOwn(attributes, 'data')
        ? boardFromCharacters(toPlainText(attributes.data).trim())
        : { problem: 'The <game> element needs a data attribute of 81 cells.' };
      emit({ ...found(result), line: this.#line });
    });
    this.#parser.on('text', (text) => {
      if (/[\d.]{81}/.test(text))
        emit({ problem: 'A board stands here, or just above, outside any <game data="…"/> tag.', line: this.#line });
    });
    this.#parser.on('error', ({ message }) => {
      // One fault sets off many more; those on the same or the next line add nothing.
      const follows = this.#lastError !== undefined && this.#line - this.#lastError <= 1;
      if (!follows)
        emit({ problem: `The XML is damaged: ${message.slice(0, 100).replace(/\.?$/, '.')}`, line: this.#line });
      this.#lastError = this.#line;
    });
  }

  push(text: string, line: number): void {
    this.#line = line;
    this.#parser.write(this.#started ? text : text.trimStart());
    this.#started = true;
  }

  end(): void {
    this.#parser.close();
  }
}
