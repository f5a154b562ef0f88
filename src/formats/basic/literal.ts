import type { Problem } from '../problem.js';

const STRING = /"(?:[^"\\\n]|\\.)*"|'((?:[^'\\\n]|\\.)*)'/.source;
const BRACKETS = new RegExp(`${STRING}|[[\\]{}]`, 'g');
/** The last part is a space that JSON lacks, such as the no-break ones in text that is copied from a page. */
const PYTHON = new RegExp(`${STRING}|\\bNone\\b|,(?=\\s*[\\]}])|[^\\S \\n]`, 'g');

const OPENING = /^(?:[^[\]{}]{1,40}[=:])?\s*(?=\[\s*(?:[["'{\]]|-?\d+\s*,|\d{9}|null|None|$)|\{\s*(?:["']|$))/;
/** Rows on lines of their own make a grid. */
const ONE_ROW = /^\s*\[(?:(?:[^[\],]{0,6}|\s*"\s*"),){3,19}[^[\],]{0,6}\],?\s*$/;

/** Where on a line a JSON or Python list or object starts, if one does. */
export const findListStart = (line: string): number | undefined =>
  line.length < 200 && ONE_ROW.test(line) ? undefined : OPENING.exec(line)?.[0].length;

function fromPython(part: string, quoted?: string): string {
  if (quoted !== undefined) return `"${quoted.replaceAll("\\'", "'").replaceAll('"', '\\"')}"`;
  return { None: 'null', ',': '' }[part] ?? (part.trim() || ' ');
}

/** The length of the list or object at the start, or 0 if it is never closed. */
function lengthOf(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(BRACKETS)) {
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token));
    if (depth === 0) return index + 1;
  }
  return 0;
}

/** The JSON or Python value that the text starts with, and the number of line ends inside it. */
export function takeLiteral(text: string): { value: unknown; lineEnds: number } | Problem {
  const literal = text.slice(0, lengthOf(text));
  if (/^.*(?:[[{]|[\d.]{21})/.test(text.slice(literal.length)) && literal !== '')
    return { problem: 'More follows the list on this line, but only one board is expected.' };
  try {
    return { value: JSON.parse(literal.replace(PYTHON, fromPython)), lineEnds: literal.split('\n').length - 1 };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { problem: 'This is not JSON or a Python literal; check its brackets, commas and quotes.' };
  }
}
