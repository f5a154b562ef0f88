import { found, isProblem, plural, show, type Emit, type ReadOne } from './reading.js';
import { isWholeBoard, readList, readValue } from './value.js';

const OPENER = /^(?!#|\/\/)(?:[^[\]{}]{1,40}[=:])?\s*(?=\[\s*(?:[["'{\]]|\d+\s*,|\d{9}|null|None|$)|\{\s*(?:["']|$))/;
const ONE_ROW = /^\s*\[(?:(?:[^[\],]{0,6}|\s*"\s*"),){3,19}[^[\],]{0,6}\],?\s*$/;
const LITERAL_PARTS = /(?<!\\)(?:"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)')|\bNone\b|,(?=\s*[\]}])/g;
/** Far above our own export's longest line. */
const MOST_CHARACTERS = 16_000_000;
/** Far above one board's rows or cells. */
const MOST_ITEMS = 1000;
/** Held at once, and far above our own export's. Parsed, a value takes many times the memory of its text. */
const MOST_VALUES = 200_000;
/** What is worth parsing. A parse that fails throws, which is slow. */
const LITERAL = /^(?:[[{"']|(?:-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|None)$)/;

/** Where on a line a JSON or Python list or object starts, if one does. */
export function findListStart(line: string): number | undefined {
  const start = OPENER.exec(line)?.[0].length;
  return start === undefined || (line.length < 200 && ONE_ROW.test(line)) ? undefined : start;
}

/** The brackets that a line opens with, where more follows them. */
function openingOf(line: string): string | undefined {
  return /^[[{][[{ ]*(?=[^[{ ])/.exec(line)?.[0].replaceAll(' ', '');
}

function parseLiteral(text: string): unknown {
  if (!LITERAL.test(text.trim())) return undefined;
  const parse = (json: string): unknown => {
    try {
      return JSON.parse(json);
    } catch {
      return undefined;
    }
  };
  const fromPython = (part: string, quoted?: string): string => {
    if (quoted !== undefined) return `"${quoted.replaceAll("\\'", "'").replaceAll('"', '\\"')}"`;
    return { None: 'null', ',': '' }[part] ?? part;
  };
  const value = parse(text);
  if (value !== undefined || text.length >= 10_000) return value;
  const json = text.replace(LITERAL_PARTS, fromPython);
  return json === text ? undefined : parse(json);
}

/**
 * Reads one JSON or Python value as it arrives. It only finds where each item of the outer list
 * ends, and leaves the parsing to JSON, so a list of boards streams however long it is.
 */
export class ListScanner {
  readonly #opening: string | undefined;
  readonly #isObject: boolean;
  #depth = 0;
  #values = 0;
  #quote: string | undefined;
  #escaped = false;
  #item = '';
  #itemLine: number | undefined;
  #holds: 'boards' | 'one board' | 'damaged board' | undefined;
  readonly #rows: { value: unknown; line: number }[] = [];

  constructor(
    start: string,
    private readonly line: number,
    private readonly emit: Emit,
    private readonly readOne: ReadOne,
  ) {
    this.#opening = openingOf(start);
    this.#isObject = start.startsWith('{');
  }

  /** In JSON Lines, a line that opens as this value did shows that the value was cut short. */
  isFollowedBy(line: string): boolean {
    return this.#opening !== undefined && this.#opening === openingOf(line);
  }

  /** Takes a line, or part of one. Once the value has closed, returns the text after it. */
  push(text: string, line: number): string | undefined {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (this.#quote !== undefined) {
        if (character === this.#quote && !this.#escaped) this.#quote = undefined;
        this.#escaped = character === '\\' && !this.#escaped;
        continue;
      }
      const opens = character === '[' || character === '{';
      const closes = character === ']' || character === '}';
      this.#depth += Number(opens) - Number(closes);
      if (opens || character === ',') this.#values++;
      if (this.#depth === 0) {
        this.#append(text.slice(from, this.#isObject ? at + 1 : at));
        this.#close();
        return text.slice(at + 1);
      }
      if (!this.#isObject && this.#depth === 1 && (opens || character === ',')) {
        this.#append(text.slice(from, at));
        this.#endItem();
        from = at + 1;
      } else if (character > ' ') {
        this.#itemLine ??= line;
        if (character === '"' || character === "'") this.#quote = character;
      }
    }
    this.#append(text.slice(from));
    return undefined;
  }

  /** No string runs past its line, so one stray quote cannot swallow the rest of the file. */
  endLine(): void {
    this.#quote = undefined;
    this.#escaped = false;
    this.#append('\n');
  }

  abandon(): void {
    const problem = `The ${this.#isObject ? 'object' : 'list'} that starts here is never closed; a bracket or a quote is missing.`;
    const whole = this.#holds === 'boards' && this.#values <= MOST_VALUES && parseLiteral(this.#item) !== undefined;
    if (whole) this.#endItem();
    this.emit({ problem, line: this.line });
  }

  #append(text: string): void {
    if (this.#item.length < MOST_CHARACTERS) this.#item += text;
  }

  #endItem(): void {
    const text = this.#item.trim();
    const line = this.#itemLine;
    this.#item = '';
    this.#itemLine = undefined;
    const isTooLarge = this.#values > MOST_VALUES;
    if (this.#holds !== 'one board') this.#values = 0;
    if (line === undefined || this.#holds === 'damaged board') return;
    if (isTooLarge) {
      this.emit({ problem: `This has over ${plural(MOST_VALUES, 'value')}, which is too much for one board.`, line });
      this.#holds = this.#holds === 'one board' ? 'damaged board' : 'boards';
      return;
    }

    const value = parseLiteral(text);
    this.#holds ??= isWholeBoard(value) || (value === undefined && text.length > 150) ? 'boards' : 'one board';
    if (value === undefined) {
      this.emit({ problem: `${show(text)} is not JSON or a Python literal; check its commas and quotes.`, line });
      if (this.#holds === 'one board') this.#holds = 'damaged board';
    } else if (this.#holds === 'boards') {
      this.emit({ ...readValue(value, this.readOne), line });
    } else if (this.#rows.push({ value, line }) > MOST_ITEMS) {
      this.emit({
        problem: `The list has over ${MOST_ITEMS} items, but a board has 9 rows or 81 cells.`,
        line: this.line,
      });
      this.#holds = 'damaged board';
    }
  }

  #close(): void {
    this.#endItem();
    if (this.#holds !== undefined && this.#holds !== 'one board') return;
    const result = readList(this.#rows.map((row) => row.value));
    const row = isProblem(result) && this.#rows.length < 81 ? result.row : undefined;
    this.emit({ ...found(result), line: row === undefined ? this.line : this.#rows[row].line });
  }
}
