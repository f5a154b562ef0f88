// Tells where JSON, or a list in source code, starts on a line. Brackets in a title or a note start nothing.

const FIRST_CELL = String.raw`-?\d+\.?(?:\s{0,4},|\s{1,4}-?\d)|\d{9}|null|None`;
const LIST = String.raw`\[\s*(?:[[("'{\]]|${FIRST_CELL}|$|#|//)`;
const BRACES = String.raw`\{\s*(?:["'{]|\w{1,40}\s?:|${FIRST_CELL}|$|//)`;
const TUPLE = String.raw`\(\s*(?:[("']|\w{1,20}\(|${FIRST_CELL}|$)`;
const OPENING = new RegExp(`${LIST}|${BRACES}|${TUPLE}`, 'y');

/** What may stand before a list or braces: `grid = `, `"board": `, `np.array(`, `return `, `= new int[][]`, `= vec!`. */
const BEFORE_BRACKET =
  /^\s*$|^[^[\]{}]{1,40}[=:]\s*$|^[^"',]*(?:\(|\breturn)\s*$|^[^"']*=[^"'=()]*(?<![\w\s])\s*$|^[^"']*=[^"'=]*\]\w+$/;
/** And before a round bracket: `grid = `, `= arrayOf`, or R's `matrix(c`. */
const BEFORE_TUPLE = /^[^"']*(?:=\s*(?:\w*Of|c)?|<-\s*c|\(c)$/;

const LONGEST_LABEL = 120;
const ONE_ROW = /^\s*[[{](?:(?:(?:[^[\]{},]{0,6}|\s*"\s*"),){3,19}[^[\]{},]{0,6}|[-\d. ]{15,60})[\]}],?\s*$/;

export function findLiteralStart(line: string): number | undefined {
  const head = line.slice(0, LONGEST_LABEL);
  if (!/[[{(]/.test(head) || /^\s*(?:#|\/\/)/.test(head)) return undefined;
  // Rows on lines of their own make a grid.
  if (line.length < 200 && ONE_ROW.test(line) && !line.includes(':')) return undefined;
  for (const { 0: bracket, index } of head.matchAll(/[[{(]/g)) {
    OPENING.lastIndex = index;
    if (!OPENING.test(line)) continue;
    const label = head.slice(0, index);
    if (/[\d.]{20}/.test(label)) return undefined;
    if ((bracket === '(' ? BEFORE_TUPLE : BEFORE_BRACKET).test(label)) return index;
  }
  return undefined;
}
