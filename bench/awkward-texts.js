// Texts that are hard on the board reader: one family for each of its paths, and seeded mixtures.

import lzString from 'lz-string';
import { LINE } from './awkward-parts.js';

const fill = (unit, size) => unit.repeat(Math.max(1, Math.floor(size / unit.length)));

/** One line that grows with the size, up to the longest that the reader takes. */
const longLine =
  (start, unit, end = '') =>
  (size) =>
    fill(`${start}${fill(unit, Math.min(size, 9900))}${end}\n`, size);
const repeated =
  (start, unit, end = '') =>
  (size) =>
    `${start}${fill(unit, size)}${end}`;
const EXPORT = '{"format":"sudoku-graphql","formatVersion":1,';

/** With `\\u` escapes, each level of quoting adds little to the length. */
export function quotedOverAndOver(size) {
  const quote = (text) => text.replaceAll('\\', '\\u005c').replaceAll('"', '\\u0022');
  const wrap = (text) => `{puzzle:"${quote(text)}",solution:[${Array(81).fill(1)}]}`;
  let text = '1';
  while (wrap(text).length < size) text = wrap(text);
  return text;
}

/** Each gives a text of about `size` characters. */
export const READER_PATHS = {
  'boards on lines': repeated('', `${LINE}\n`),
  'short game ids': repeated('', '5x5:zzzzzzzzzzzzzzzzzzzzzzzza\n'),
  'starts of game ids': longLine('', '3x3:a1 '),
  'starts of links': longLine('', 'sudokupad.app/fpuzN4'),
  'links that unpack to far more': repeated('', `${lzString.compressToBase64(`{"${'a'.repeat(100_000)}":0}`)}\n`),
  'digits after a killer': longLine('3x3::k:', '1:'),
  'a key and spaces': longLine('cages:', ' ', 'x'),
  'boards with their rules': repeated('', `{"board":"${LINE}","rules":{"constraints":[{"kind":"ANTI_KING"}]}}\n`),
  'rules that fit no size': repeated('', `{"board":"${LINE}","rules":{"constraints":[{"kind":"X"}]}}\n`),
  'empty lines': repeated('', '\n'),
  'one-digit lines': repeated('', '1\n'),
  titles: repeated('', 'ab\n'),
  'rows with no gap': repeated('', '1 2 3 4 5 6 7 8 9\n'),
  'rows and rules': repeated('', '1,2,,,,,,,9\n,,,,,,,,\n'),
  'an open bracket and commas': longLine('[', ','),
  'a row of commas': longLine('1', ',1'),
  'a row of spaces': longLine('1', ' ', '1'),
  'a row of digits and spaces': longLine('', '1  '),
  'a row of bars': longLine('|', '1|'),
  'a wide row beside an empty one': longLine('', '. 1 ', '\n- - - - - - - - -'),
  'a word and digits': longLine('a', '1111111111111111111111111111111  '),
  'table records': repeated('name,puzzle\n', 'a,1\n'),
  'records under a wide header': (size) =>
    `name,puzzle${fill(' ', Math.min(size / 2, 9900))}\n${fill('a,b\n', size / 2)}`,
  'records with open quotes': repeated('name,puzzle\n', 'a","b\n'),
  'empty lists': repeated('', '[]'),
  'list items that are not JSON': repeated('[{},', 'x,', ']'),
  'nested list items that are not JSON': repeated('[{},', '[x],', ']'),
  'escaped quotes in a Python list': longLine("[{},['',", '\\"', ']]'),
  'nested lists': (size) => `${fill('[', size / 2)}${fill(']', size / 2)}`,
  'one list of many objects': repeated('[[', '{},', '{}]]'),
  'one long row in a list': repeated('["1234","', '１', '"]'),
  'an export with damaged moves': repeated(`${EXPORT}"moves":[`, '{},', '{}]}'),
  'exports with damaged notes': longLine(`${EXPORT}"notes":{"1":[`, '0,', '0]}}'),
  'objects nested deep': repeated('', `${'{"a":'.repeat(90)}"${LINE}"${'}'.repeat(90)}\n`),
  'one object of many keys': repeated('{', `"k":"${LINE}",`, '}'),
  'text in JSON that is nearly a board': repeated('[', `"${'1 '.repeat(40)}",`, ']'),
  'labels before brackets': longLine('a = ', '(['),
  'rows in code': repeated('', 'a.b([1,2,3,4,5,6,7,8,9])\n'),
  'calls in code': repeated('', `${'a('.repeat(140)}\n`),
  'a text block left open': repeated('["""', '1\n'),
  'JSON lines that are damaged': repeated('', '{"a"}\n'),
  'JSON quoted over and over': (size) => fill(`${quotedOverAndOver(Math.min(size, 9900))}\n`, size),
  links: longLine('', 'http://a.org/1 '),
  'one long link': longLine('http://a.org/', '1%31.'),
  'plus digits': longLine('', '+1 '),
  'wrapped lines': repeated('', `${'1'.repeat(20)}\n`),
  'a header of many columns': longLine('', 'c1,'),
  'solutions with no puzzle': repeated('', `Solution 1: ${'1'.repeat(81)}\n`),
  'XML games': repeated('<opensudoku>', '<game data="1"/>'),
  'XML tags left open': repeated('<opensudoku>', '<a>'),
  'XML attributes': repeated('<opensudoku', ' a=""', '>'),
  'XML errors': repeated('<opensudoku>', '<<'),
  'XML text': repeated('<opensudoku>', `${'1'.repeat(80)} `, '</opensudoku>'),
};

const STARTS = [
  '',
  '[',
  '[[',
  '{"',
  "['",
  '|',
  '"',
  '#',
  'a',
  'row 1',
  'name,puzzle\n',
  '[{},',
  '<opensudoku>',
  EXPORT,
];
const PIECES = [
  ...'()+?/[]{}"\'\\,;:|.-_*x019aé１ \t\n\r<>&=#',
  '  ',
  'None',
  'null',
  '\\"',
  '1.',
  '1e',
  '123456789',
  LINE,
];

/** A short random pattern, repeated to any size. Repetition is what makes a regular expression backtrack. */
export function randomPath(pick) {
  const unit = Array.from({ length: pick([1, 1, 2, 2, 3, 4]) }, () => pick(PIECES)).join('');
  const parts = [pick(STARTS), unit, pick(['', ...PIECES])];
  return [JSON.stringify(parts), pick([longLine, repeated])(...parts)];
}
