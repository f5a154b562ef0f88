// Tells where JSON, or a list in source code, starts on a line. Brackets in a title or a note start nothing.

import { findRowInCode } from '../read/code-line.js';

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');

/** A number with another after it, a whole row, or a word for no value. */
const FIRST_CELL = anyOf(/-?\d+\.?\s{0,4},(?!\])/, /-?\d+\.?\s{1,6}(?:-?\d|NaN|nan)/, /\d{9}/, /null|None|NaN|nan/);
const LIST = String.raw`\[\s*(?:[[("'{\]]|${FIRST_CELL}|$|#|//)`;
const BRACES = String.raw`\{\s*(?:["'{]|\w{1,40}\s?:|${FIRST_CELL}|$|//)`;
const TUPLE = String.raw`\(\s*(?:[("']|[\w.]{1,20}\(|${FIRST_CELL}|$)`;
const OPENING = new RegExp(`${LIST}|${BRACES}|${TUPLE}`, 'y');

/** What may stand before a list or braces. */
const BEFORE_BRACKET = new RegExp(
  anyOf(
    /^\s*$/,
    /^[^[\]{}]{1,40}[=:]\s*$/, // "board":
    /^[^"',]*(?:\(|\breturn)\s*$/, // np.array(
    /^[^"']*=[^"'=()]*(?<![\w\s])\s*$/, // grid = vec!
    /^[^"']*=[^"'=]*\]\w+$/, // grid := [9][9]int
  ),
);
/** And before a round bracket. */
const BEFORE_TUPLE = new RegExp(
  anyOf(
    /^[^"']*=\s*(?:\w*Of|[Aa]rray|List|List\.of|Vector|Seq|c)?$/, // grid = arrayOf
    /^[^"']*(?:<-\s*|\()c$/, // R's matrix(c
  ),
);

const LONGEST_LABEL = 120;
/** A list of 4 to 20 short items with nothing around it. */
const SHORT_LIST = /^\s*[[{](?:(?:(?:[^[\]{},]{0,6}|\s*"\s*"),){3,19}[^[\]{},]{0,6}|[-\d. ]{15,60})[\]}],?\s*$/;

const countIn = (text: string, characters: RegExp): number => text.match(characters)?.length ?? 0;

/** Rows on lines of their own make a grid, and no literal. */
function isOneRow(line: string): boolean {
  if (line.length > 200) return false;
  if (SHORT_LIST.test(line) && !line.includes(':')) return true;
  if (/\{.*:|[\d.]{20}/.test(line)) return false;
  return findRowInCode(line) !== undefined && countIn(line, /[[{(]/g) <= countIn(line, /[\]})]/g);
}

/** A list whose first item is a row of nine. */
const FIRST_ROW = /^[[{] ?[[{](?:[^[\]{},]{1,6},){8}[^[\]{},]{1,6}[\]}],/;

/** Such a list starts a literal after any code, as in `check("easy", [[…`, but not in a string or a table's field. */
function opensRows(line: string, index: number): boolean {
  const label = line.slice(0, index);
  return FIRST_ROW.test(line.slice(index, index + 70)) && !/[\t;]/.test(label) && countIn(label, /"/g) % 2 === 0;
}

export function findLiteralStart(line: string): number | undefined {
  const head = line.slice(0, LONGEST_LABEL);
  if (!/[[{(]/.test(head) || /^\s*(?:#|\/\/)/.test(head)) return undefined;
  if (isOneRow(line)) return undefined;
  for (const { 0: bracket, index } of head.matchAll(/[[{(]/g)) {
    OPENING.lastIndex = index;
    if (!OPENING.test(line)) continue;
    const label = head.slice(0, index);
    if (/[\d.]{20}/.test(label)) return undefined;
    if (opensRows(line, index)) return index;
    if ((bracket === '(' ? BEFORE_TUPLE : BEFORE_BRACKET).test(label)) return index;
  }
  return undefined;
}
