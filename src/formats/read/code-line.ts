// Lines of source code that the literal reader does not take: one row with code around it, or code that holds no cells.

import { readCell } from './cells.js';

/** The inside of brackets that hold no others. OCaml writes `[|` and `|]`. */
const INNERMOST_LIST = /[[{(]\|?([^[\]{}()|]{9,200})\|?[\]})]/g;
const QUOTED_ROW = /["']([\d._](?: ?[\d._]){6,10})(?:\\n)?["']/g;
/** A closing bracket, or what joins or ends strings. */
const CODE_AROUND_ROW = /[\]})+=]|\\n|^\s*"[^"]*";/;
const NO_VALUE = /^(?:null|None|nil|NaN|nan|NA)$/;
const LONGEST_LINE = 300;

/** Undefined unless most of the items are cells. */
function cellsOfList(inside: string): string[] | undefined {
  const items = inside.match(/'[^']?'|"[^"]?"|[^\s,;]+/g) ?? [];
  const cells = items.map((item) => item.replace(NO_VALUE, '').replace(/^(["'])(.?)\1$/, '$2'));
  const sound = cells.filter((cell) => cell === '-1' || readCell(cell) !== undefined).length;
  return sound >= 7 && sound >= cells.length - 2 && cells.length <= 11 ? cells : undefined;
}

/** The cells of a line such as `grid.append([5, 3, …])`, `Array(5, 3, …),` or `+ "53..7...."`. */
export function findRowInCode(line: string): string[] | undefined {
  if (line.length > LONGEST_LINE || !CODE_AROUND_ROW.test(line)) return undefined;
  const rows = [
    ...Array.from(line.matchAll(INNERMOST_LIST), ([, inside]) => cellsOfList(inside)),
    ...Array.from(line.matchAll(QUOTED_ROW), ([, inside]) => Array.from(inside.replaceAll(' ', ''))),
  ].filter((cells) => cells !== undefined);
  return rows.length === 1 ? rows[0] : undefined;
}

/** Before the first row of a string of several lines, as in `grid = """53..7....`. */
const STRING_START = /^[^"`]{1,60}[=(]\s*(?:"""|'''|["`])(?=[\d._|][^"'`]*$)/;
/** After its last row, as in `....8..79""");`. */
const STRING_END = /^([^"'`]{8,60}[\d._|])(?:"""|'''|["`])[);,]{0,3}\s*$/;

export function withoutStringEnds(line: string): string {
  return /["'`]/.test(line) ? line.replace(STRING_START, '').replace(STRING_END, '$1') : line;
}

const CODE_SIGNS = [
  /^(?:import|package|using|def|public|private|static|#include) /,
  /^(?:return|const|let|var|val|from \S+ import|use \S+;)(?: |$)/,
  // An assignment, or a call with more than one argument.
  /^[\w.]+(?: \w+)? :?= .*[*([;"']/,
  /\w\([^)]*,/,
  // The start or end of a block.
  /^[})\]]|[={[(]$/,
];

/** Such a line is neither a title nor a table's header. */
export function isCodeLine(line: string): boolean {
  const text = line.trim();
  return text.length <= LONGEST_LINE && CODE_SIGNS.some((sign) => sign.test(text));
}
