// Model-written layouts for the kinds of file that hold more than a plain board. Each writes a whole file of boards,
// given as lists of rows of cells, so that a test can damage them first.

const dots = (rows) => rows.flat().join('');
const zeros = (rows) => dots(rows).replaceAll('.', '0');
const numbers = (rows, empty = 0) => rows.map((row) => row.map((cell) => (cell === '.' ? empty : Number(cell))));
const each =
  (write, between = '\n') =>
  (grids) =>
    grids.map(write).join(between);
const json = (build, indent) => (grids) => JSON.stringify(build(grids), null, indent);
const byKey = (grids, write) => Object.fromEntries(grids.map((rows, at) => [`p${at}`, write(rows)]));

/** `row` writes one row's cells, and `whole` the rows. */
const code = (row, whole, empty) =>
  each((rows, at) => whole(numbers(rows, empty).map(row), at), '\nseen = []\nsteps = [[0, 1], [1, 0]]\n');

const openSudoku = (version, attribute, noNotes) => (grids) => {
  const cells = (rows) => [...zeros(rows)].map((digit) => `${digit}|${noNotes}|${Number(digit === '0')}|`).join('');
  const games = grids.map((rows) => `<game ${attribute}="version: ${version}&#10;${cells(rows)}" />`);
  return `<?xml version="1.0"?>\n<opensudoku version="2"><folder name="Mine">\n${games.join('\n')}\n</folder></opensudoku>`;
};

const labelled = (header, label, between, empty = '.') =>
  each(
    (rows) =>
      [
        header,
        ...rows.map((row, at) => [label(at), ...row.map((cell) => cell.replace('.', empty))].join(between)),
      ].join('\n'),
    '\n\n',
  );

export const KINDS = {
  'a list under a key': json(
    (grids) => ({ count: 3, items: grids.map((rows) => ({ id: 7, mission: zeros(rows) })) }),
    1,
  ),
  'a reply nested deep': json((grids) => ({
    data: { page: { edges: grids.map((rows) => ({ node: { value: numbers(rows) } })) } },
  })),
  'a map by id': json((grids) => byKey(grids, (rows) => numbers(rows, ''))),
  'a map by level': json((grids) => byKey(grids, (rows) => [dots(rows)]), 2),
  'flat lists beside other lists': json((grids) =>
    byKey(grids, (rows) => ({ hints: [3, 17, 80], cells: numbers(rows).flat() })),
  ),
  pandas: json((grids) => ({ quizzes: byKey(grids, zeros), level: byKey(grids, () => 'easy') })),
  tuples: json((grids) => grids.map((rows) => ['easy', dots(rows), 3])),
  'cell objects': each((rows) =>
    JSON.stringify(
      numbers(rows, null)
        .flat()
        .map((val) => ({ val })),
    ),
  ),
  'rows of cell objects': each((rows) =>
    JSON.stringify({ rows: numbers(rows).map((row) => row.map((value) => ({ value }))) }),
  ),
  initial_board: each((rows) => JSON.stringify({ initial_board: numbers(rows), solved: false })),
  C: code(
    (row) => `{${row}}`,
    (rows, at) => `int g${at}[9][9] = {${rows}};`,
  ),
  Java: code(
    (row) => `  new int[]{${row.join(', ')}},`,
    (rows) => `int[][] grid = new int[][] {\n${rows.join('\n')}\n};`,
  ),
  Go: code(
    (row) => `\t{${row.join(', ')}}, // a row`,
    (rows) => `board := [9][9]int{\n${rows.join('\n')}\n}`,
  ),
  Rust: code(
    (row) => `vec![${row}],`,
    (rows) => `let board = vec![\n${rows.join('\n')}\n];`,
  ),
  Kotlin: code(
    (row) => `intArrayOf(${row})`,
    (rows) => `val board = arrayOf(\n${rows.join(',\n')}\n)`,
  ),
  Scala: code(
    (row) => `Array(${row})`,
    (rows) => `/${'*'.repeat(70)}\nval board = Array(${rows.join(',\n')})`,
  ),
  'C++ with double braces': code(
    (row) => `{{${row}}},`,
    (rows) => `std::array<Row, 9> board {{\n${rows.join('\n')}\n}};`,
  ),
  Clojure: code(
    (row) => `[${row.join(' ')}]`,
    (rows) => `(def board [${rows.join('\n')}])`,
  ),
  MATLAB: code(
    (row) => row.join('  '),
    (rows) => `board = [${rows.join('\n')}];`,
    NaN,
  ),
  'rows added one by one': code(
    (row) => `grid.append([${row.join(', ')}])`,
    (rows) => rows.join('\n'),
  ),
  'a variable for each row': code(
    (row, at) => `row${at + 1} = [${row}]`,
    (rows) => rows.join('\n'),
  ),
  'joined strings': code(
    (row) => `"${row.join('')}"`,
    (rows) => `String cells = ${rows.join(' +\n')};`,
  ),
  'a string of several lines': each((rows) => `cells = """${rows.map((row) => row.join('')).join('\n')}"""`, '\n\n'),
  'text blocks in a list': (grids) =>
    `boards = [${grids.map((rows) => `"""\n${rows.map((row) => row.join('')).join('\n')}\n"""`)}]`,
  'printed by R': labelled('     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]', (at) => ` [${at + 1},]`, '    ', '0'),
  'Python with -1': code(
    (row) => `  [${row.join(', ')}]`,
    (rows) => `grid = [\n${rows.join(',\n')}\n]`,
    -1,
  ),
  'np.array': code(
    (row) => `[${row.join('., ')}.]`,
    (rows) => `np.array([${rows.join(',\n  ')}], dtype=float)`,
  ),
  'printed NumPy': each(
    (rows) =>
      `[${numbers(rows)
        .map((row) => `[${row.join(' ')}]`)
        .join('\n ')}]`,
  ),
  R: each((rows) => `m <- matrix(c(${numbers(rows).flat()}), nrow = 9, byrow = TRUE)`),
  YAML: each(
    (rows) =>
      `puzzle:\n${numbers(rows)
        .map((row) => `  - [${row.join(', ')}]`)
        .join('\n')}`,
  ),
  'SudokuWiki links': each((rows) => `https://www.sudokuwiki.org/sudoku.htm?bd=${zeros(rows)}`),
  'links in prose': each(
    (rows) => `Try [this one](https://example.org/play/${zeros(rows)}?d=2), from https://example.org/.`,
  ),
  HoDoKu: each((rows) => `:0100:1:${dots(rows)}:::`),
  'OpenSudoku, version 1 cells': openSudoku(1, 'data', '-'),
  'OpenSudoku, version 2': openSudoku(2, 'data', 0),
  'OpenSudoku, version 3': openSudoku(4, 'cells_data', 0),
  'numbered rows and columns': labelled('    1 2 3 4 5 6 7 8 9', (at) => `${at + 1} |`, ' '),
  'lettered rows': labelled('  1 2 3 4 5 6 7 8 9', (at) => 'ABCDEFGHJK'[at], ' '),
  'named rows': labelled('Puzzle', (at) => `Row ${at + 1}: `, ''),
  'a data frame': labelled(',0,1,2,3,4,5,6,7,8', String, ',', '0'),
  '81 columns': (grids) =>
    [
      ['id', ...Array.from({ length: 81 }, (_, at) => `c${at}`)],
      ...grids.map((rows) => [7, ...numbers(rows).flat()]),
    ].join('\n'),
  'units and totals': (grids) =>
    `id,puzzle,time\n,,(s)\n${grids.map((rows) => `7,${dots(rows)},5\n`).join('')},,15\nAverage,,5`,
  'question marks': each((rows) => rows.map((row) => row.join('').replaceAll('.', '?')).join('\n'), '\n\n'),
  'slashes between rows': each((rows) => rows.map((row) => row.join('')).join('/')),
  'full stops between rows': each((rows) => numbers(rows).join('.')),
  'wrapped lines': each((rows) => dots(rows).replace(/.{50}/, '$&\n'), '\n\n'),
};
