import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyCopyOf, CONFLICTING, EMPTY, PUZZLE, rowStrings, SOLUTION, transpose } from '../support/boards.js';
import { cellsOf, GRID_LAYOUTS, LIST_LAYOUTS, readAll, summarise, writeGrids } from '../support/layouts.js';
import { DATA, dataLines, describeWithData } from '../support/needs.js';

const OTHER = transpose(PUZZLE);
const grid = (board) => rowStrings(board).join('\n');
const commas = (board) => writeGrids([cellsOf(board, GRID_LAYOUTS.commas)], GRID_LAYOUTS.commas).trim();
const emptyRows = (board, ...rows) =>
  rowStrings(board)
    .map((row, at) => (rows.includes(at) ? '.........' : row))
    .join('');
const names = (text) => readAll(text).map(({ name }) => name);
const anyBoards = fc.array(anyCopyOf(PUZZLE), { minLength: 1, maxLength: 4 });

const SAVINGS = {
  'as it is': (text) => text,
  'CRLF and a BOM': (text) => `\ufeff${text.replace(/\r?\n/g, '\r\n')}`,
  CR: (text) => text.replace(/\r?\n/g, '\r'),
  'empty lines around': (text) => `\n\n${text}\n\n\n`,
};

const WRITERS = {
  ...LIST_LAYOUTS,
  ...Object.fromEntries(
    Object.entries(GRID_LAYOUTS).map(([name, layout]) => [
      `grid: ${name}`,
      (boards) =>
        writeGrids(
          boards.map((board) => cellsOf(board, layout)),
          layout,
        ),
    ]),
  ),
};

test.each(Object.keys(WRITERS))('it reads %s, however the text is saved and cut', (name) => {
  fc.assert(
    fc.property(
      anyBoards,
      fc.constantFrom(...Object.values(SAVINGS)),
      fc.integer({ min: 1, max: 400 }),
      (boards, save, cut) => {
        expect(readAll(save(WRITERS[name](boards)), cut).map(({ board, problem }) => board ?? problem)).toEqual(boards);
      },
    ),
    { numRuns: 40 },
  );
});

test.each(['grid: plain', 'grid: spaced bands', 'grid: framed', 'grid: semicolons', 'json rows', 'csv'])(
  'it streams a long file of %s',
  (name) => {
    const boards = fc.sample(anyCopyOf(PUZZLE), 1500);
    expect(readAll(WRITERS[name](boards), 5000).map(({ board }) => board)).toEqual(boards);
  },
);

test('it reads full-width digits and no-break spaces', () => {
  const wide = (text) => text.replace(/[\d.]/g, (cell) => String.fromCharCode(cell.charCodeAt(0) + 0xfee0));
  const spaced = rowStrings(PUZZLE)
    .map((row) => [...row].join('\u00a0'))
    .join('\n');
  expect(summarise(`${wide(PUZZLE)}\n${wide(spaced)}\n${JSON.stringify(rowStrings(wide(PUZZLE)))}`)).toEqual([
    PUZZLE,
    PUZZLE,
    PUZZLE,
  ]);
});

describe('names', () => {
  test('a title names the board under it, and notes and comments name none', () => {
    const text = `My book\n\nGrid 01\n${grid(PUZZLE)}\nSolved in 2024-01-15, twice\n\n# 2\n${grid(OTHER)}\n\n3.\n${grid(PUZZLE)}\nAlone\n${OTHER}`;
    expect(names(text)).toEqual(['Grid 01', undefined, '3.', 'Alone']);
  });

  test('a title over a list of boards names none of them', () => {
    expect(names(`Easy ones\n${PUZZLE}\n${OTHER}`)).toEqual([undefined, undefined]);
  });

  test('a name column wins over an id column, and may hold delimiters and line ends', () => {
    expect(names(`id,name,board\n1,"a, ""b""\nc",${PUZZLE}\n2,,${OTHER}`)).toEqual(['a, "b" c', undefined]);
    expect(names(`Report,,\n\nID;Rätsel\n#7;${PUZZLE}\nTotal;`)).toEqual(['#7']);
  });

  test('a title is cleaned and shortened', () => {
    expect(names(`Bell\u0007s ${'é'.repeat(300)}\n${grid(PUZZLE)}`)).toEqual([`Bell s ${'é'.repeat(193)}`]);
  });
});

describe('where the text can be read in two ways', () => {
  test('a full board beside another is its solution, in either order', () => {
    expect(summarise(`${PUZZLE},${SOLUTION}\n${SOLUTION} ${PUZZLE}\n${SOLUTION}`)).toEqual([PUZZLE, PUZZLE, SOLUTION]);
  });

  test('two unfinished boards need a header to choose between them', () => {
    expect(summarise(`${PUZZLE},${OTHER}`)[0]).toMatch(/^1: The line holds 2 unfinished boards/);
    expect(summarise(`played,puzzle\n${PUZZLE},${OTHER}`)).toEqual([OTHER]);
  });

  test('a solution is never read in place of its damaged puzzle', () => {
    for (const damaged of [PUZZLE.slice(1), PUZZLE.slice(50), '5.3007E+80', PUZZLE.replaceAll('.', ' ').trim()]) {
      expect(readAll(`${damaged},${SOLUTION}`)).toEqual([{ line: 1, problem: expect.any(String) }]);
    }
    expect(summarise(`puzzle,solution\n,${SOLUTION}`)).toEqual([
      '2: The "puzzle" column is empty, but needs a board of 81 cells.',
    ]);
  });

  test.each(['dashes', 'spaces', 'commas', 'tabs', 'blank between bars'])(
    'in a grid of %s, empty rows count where they are needed',
    (name) => {
      const boards = [emptyRows(PUZZLE, 0), emptyRows(PUZZLE, 3, 4, 8), emptyRows(OTHER, 0, 1, 2, 3, 5, 6, 7, 8)];
      expect(summarise(WRITERS[`grid: ${name}`](boards))).toEqual(boards);
    },
  );

  test('nine dashes are a rule in a grid of dots, even one that lacks a row', () => {
    const rows = rowStrings(PUZZLE);
    expect(summarise(rows.toSpliced(3, 0, '---------').join('\n'))).toEqual([PUZZLE]);
    expect(summarise(rows.with(3, '---------').join('\n'))).toEqual(['1: The board has 8 rows, but needs 9.']);
  });

  test('bare commas are the gap between spreadsheet grids, and their empty rows', () => {
    const boards = [emptyRows(PUZZLE, 4), OTHER, emptyRows(OTHER, 8), emptyRows(PUZZLE, 1, 2)];
    expect(summarise(boards.map(commas).join('\n,,,,,,,,\n'))).toEqual(boards);
    expect(summarise(`Monday,,,,,,,,\n,,,,,,,,\n${commas(PUZZLE)}\n,,,,,,,,\n,,,,,,,,`)).toEqual([PUZZLE]);
  });

  test('an empty row whose place is not certain is an error', () => {
    expect(summarise(`,,,,,,,,\n${commas(emptyRows(PUZZLE, 4))}`)).toEqual([
      '1: The grid needs 1 more row, and 2 lines from here on could each be an empty row or a gap; write the empty cells as "." or 0.',
    ]);
  });

  test("a Markdown table's header is empty, labels, or the first row", () => {
    const board = emptyRows(PUZZLE, 4);
    const rows = WRITERS['grid: blank between bars']([board]).trim().split('\n');
    const rule = `${'|:-:'.repeat(9)}|`;
    for (const lines of [
      [rows[4], rule, ...rows],
      ['|A|B|C|D|E|F|G|H|I|', rule, ...rows],
      rows.toSpliced(1, 0, rule),
    ]) {
      expect(readAll(lines.join('\n'))).toEqual([{ board, line: expect.any(Number) }]);
    }
  });

  test('empty columns beside a spreadsheet grid go where the nine are certain', () => {
    expect(summarise(commas(PUZZLE).replace(/^.*$/gm, ',$&,'))).toEqual([PUZZLE]);
    const sparse = `${'.'.repeat(40)}5${'.'.repeat(40)}`;
    expect(summarise(commas(sparse).replace(/^.*$/gm, '$&,'))).toEqual(['1: Row 1 has 10 cells, but needs 9.']);
  });

  test('grids with nothing between them are an error', () => {
    expect(summarise(`${grid(PUZZLE)}\n${grid(OTHER)}`)).toEqual([
      '1: The board has 18 rows, but needs 9. Between two grids, put an empty line or a title.',
    ]);
  });

  test('81 dashes are a rule, unless the boards around are written with dashes', () => {
    expect(summarise(`${PUZZLE}\n${'-'.repeat(81)}\n${OTHER}`)).toEqual([PUZZLE, OTHER]);
    expect(summarise(`${PUZZLE}\n${EMPTY}`.replaceAll('.', '-'))).toEqual([PUZZLE, EMPTY]);
  });
});

describe('an error names its line and cause', () => {
  const spaced = (cell) =>
    rowStrings(PUZZLE)
      .map((row, at) => [...row].with(2, at === 1 ? cell : row[2]).join(' '))
      .join('\n');
  const sixteen = Array(16).fill('1 . 12 . . 16 . . 3 . . . 10 . . 7').join('\n');
  test.each([
    ['no board', 'Nothing to see\n', /^1: There is no board here/],
    ['nothing', '', /^1: There is no board here/],
    ['a number', 'puzzle,level\n5.3007E+80,easy', /^2: The board was turned into the number 5.3007E\+80/],
    ['a number with a decimal comma', 'easy;5,3007E+80', /^1: The board was turned into the number/],
    ['lost zeros', PUZZLE.replaceAll('.', '0').replace(/^0+/, ''), /^1: The board has 79 cells.*leading zeros/],
    ['4×4', '12..\n34..\n..12\n..34', /^1: This is a 4×4 board/],
    ['4×4 in digits', '1234\n3412\n2143\n4321', /^1: This is a 4×4 board/],
    ['4×4 on a line', '12..34....12..34', /^1: These 16 cells are a 4×4 board/],
    ['16×16', sixteen, /^1: This is a 16×16 board/],
    ['16×16 on a line', 'A.3.F..1'.repeat(32), /^1: These 256 cells are a 16×16 board/],
    [
      'pencil marks beside empty cells',
      Array(9).fill('| 12 . 456 | 7 89 1 | 2 34 5 |').join('\n'),
      /^1: Some cells hold several digits/,
    ],
    ['a short row', grid(PUZZLE).replace(/\n./, '\n'), /^2: Row 2 has 8 cells, but needs 9/],
    ['a long row', grid(PUZZLE).replace('\n', '\n1'), /^2: Row 2 has 10 cells, but needs 9/],
    ['10', spaced('10'), /^2: Cell r2c3 is "10"/],
    ['1.5', spaced('1.5'), /^2: Cell r2c3 is "1.5"/],
    ['a', spaced('a'), /^2: Cell r2c3 is "a"/],
    ['a letter on a line', `\n${PUZZLE.slice(0, 80)}a`, /^2: Cell r9c9 is "a"/],
    ['a board inside a word', `puzzle=${PUZZLE}`, /^1: "puzzle=.*holds "p"/],
    ['rows with labels', grid(PUZZLE).replace(/$/gm, ' easy'), /^1: Row 1 has 13 cells/],
    ['a binary file', 'PK\u0003\u0004\u0000\u0000\nmore', /^1: This is a binary file/],
    ['trimmed rows', grid(PUZZLE.replaceAll('.', ' ')).replace(/ +$/gm, ''), /^1: This row has 8 characters.*trim/],
    ['a trimmed line', PUZZLE.replaceAll('.', ' ').trim(), /^1: The board has 77 characters.*trimmed/],
    ['an open list', `[\n"${PUZZLE.slice(0, 9)}",`, /^1: The list that starts here is never closed/],
    ['a bad row in a list', JSON.stringify(rowStrings(PUZZLE).with(4, '1234'), null, 1), /^6: Row 5 has 4 cells/],
    ['a very long line', 'word '.repeat(3000), /^1: The line has over 10,000 characters/],
    ['a game without data', '<opensudoku>\n<game/></opensudoku>', /^2: The <game> element needs a data attribute/],
    ['a newer export', '{"format":"sudoku-graphql","formatVersion":2}', /^1: The export has format version 2/],
  ])('%s', (_, text, expected) => {
    expect(summarise(text)).toEqual([expect.stringMatching(expected)]);
  });

  test('a cut-off file keeps the boards before the cut', () => {
    for (const name of ['opensudoku', 'json strings', 'json lines']) {
      const text = WRITERS[name]([PUZZLE, OTHER]);
      expect(summarise(text.slice(0, -40))).toEqual([PUZZLE, expect.stringMatching(/^\d+: /)]);
    }
  });

  test('a cut-off JSON line, or a stray quote in a table, affects no other line', () => {
    const [first, second] = WRITERS['json lines']([PUZZLE, OTHER]).split('\n');
    expect(summarise(`${first.slice(0, 100)}\n${second}`)).toEqual([
      expect.stringMatching(/^1: .*never closed/),
      OTHER,
    ]);
    expect(summarise(`name,puzzle\n"a,${PUZZLE}\nb,${OTHER}\nc",${CONFLICTING}`)).toEqual([
      '2: A quote opens a field here and is never closed.',
      OTHER,
      CONFLICTING,
    ]);
  });
});

describeWithData('files as people saved them', () => {
  const separators = [(text) => text.replaceAll(',', ';'), (text) => text.replaceAll(',', '\t')];
  const decorate = (text) => `My puzzles, 2024\n\n${text.replace('\ufeff', '')}\n\nThat is all.\n`;

  test.each(readdirSync(join(DATA, 'formats')))('%s', (name) => {
    const original = readFileSync(join(DATA, 'formats', name), 'utf8');
    const savings = [
      ...Object.values(SAVINGS),
      ...(name.endsWith('.csv') ? separators : []),
      ...(name.endsWith('opensudoku') ? [] : [decorate]),
    ];
    for (const save of savings) {
      expect(readAll(save(original), 100).map(({ board }) => board ?? 'ERROR')).toEqual(
        dataLines(`expected/${name}.txt`),
      );
    }
  });
});
