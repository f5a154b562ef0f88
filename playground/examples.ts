export const EXAMPLE_BOARD = '..6.4..9.3..9.....9.8..3..5.4.3..9.1...7.4...1.3....2.5..1..2.8.....8..6.8..2.1..';

const toVariables = (variables: object): string => JSON.stringify(variables, null, 2);

const conflictingRows = EXAMPLE_BOARD.replace('.', '9')
  .replaceAll('.', ' ')
  .split(/(?<=^(?:.{9})+)/)
  .map((row) => `      ${JSON.stringify(Array.from(row))}`);

const nineLines = EXAMPLE_BOARD.replace(/.{9}(?!$)/g, '$&\n    ');

export interface Example {
  /** The name of its operation, which becomes the title of its tab. */
  readonly name: string;
  readonly summary: string;
  readonly query: string;
  readonly variables?: string;
  /** Whether it has a tab on the first visit. The others are opened from the menu. */
  readonly startsOpen?: boolean;
}

/** Each runs unedited, in any order. */
export const EXAMPLES: readonly Example[] = [
  {
    name: 'Validate',
    summary: 'Find the conflicts on a board',
    startsOpen: true,
    query: `# Run this with Ctrl-Enter. More are under Examples.
# A space is an empty cell. The first 9 conflicts.
query Validate {
  validate(
    board: [
${conflictingRows.join('\n')}
    ]
  ) {
    valid
    conflicts {
      message
    }
  }
}
`,
  },
  {
    name: 'Paste',
    summary: 'Check a board pasted as nine lines',
    query: `# Paste nine lines between the triple quotes.
# A dot or a 0 is an empty cell.
query Paste {
  validate(
    board: """
    ${nineLines}
    """
  ) {
    valid
    conflicts {
      message
    }
  }
}
`,
  },
  {
    name: 'Save',
    summary: 'Save a board as a puzzle',
    startsOpen: true,
    query: `# The filled cells become the givens.
# SetCell and Watch then use this puzzle.
mutation Save($board: BoardInput!) {
  createPuzzle(board: $board, name: "My first puzzle") {
    puzzle {
      id
      status
      board {
        filledCount
        text
      }
    }
  }
}
`,
    variables: toVariables({ board: EXAMPLE_BOARD }),
  },
  {
    name: 'SetCell',
    summary: 'Make a move',
    startsOpen: true,
    query: `# Rows and columns count from 0.
# This 6 conflicts: try 7, or null to clear the cell.
# The page fills in $puzzleId: the puzzle saved last.
mutation SetCell($puzzleId: ID!) {
  setCell(puzzleId: $puzzleId, row: 0, column: 0, value: 6) {
    valid
    conflicts {
      message
    }
    puzzle {
      id
      version
      board {
        text
      }
    }
  }
}
`,
  },
  {
    name: 'Import',
    summary: 'Save the puzzles in a file',
    query: `# Paste a file here: lines, grids, CSV, JSON or XML.
mutation Import {
  importPuzzles(
    collection: "Examples"
    fileName: "examples.csv"
    text: """
    name,puzzle
    Correct,${EXAMPLE_BOARD}
    Mistyped,${EXAMPLE_BOARD.replace('.', '4')}
    """
  ) {
    imported
    duplicates
  }
}
`,
  },
  {
    name: 'CheckAll',
    summary: 'Check all saved puzzles',
    query: `# Checks that each saved puzzle has one solution.
query CheckAll {
  checkPuzzles {
    checked
    passed
    failures {
      name
      source
      reason
      message
    }
  }
}
`,
  },
  {
    name: 'Generate',
    summary: 'Make a new puzzle, with a rating and a hint',
    query: `# A new puzzle, how hard it is, and how to start on it.
query Generate {
  generate(difficulty: HARD) {
    text
    rating {
      score
      technique
    }
    hint {
      steps {
        explanation
      }
    }
  }
}
`,
  },
  {
    name: 'Variant',
    summary: 'Check a 4×4 board with cages',
    query: `# Rules set the size and add constraints.
# The first cage is broken: try 2 in place of the 4.
query Variant {
  validate(
    board: ["14..", "....", "....", "...."]
    rules: {
      size: 4
      constraints: [
        { kind: CAGE, cells: ["r1c1", "r1c2"], value: 3 }
        { kind: THERMOMETER, cells: ["r3c1", "r3c2", "r3c3"] }
      ]
    }
  ) {
    valid
    violations {
      message
    }
    rules {
      description
    }
  }
}
`,
  },
  {
    name: 'Killer',
    summary: 'Make a killer, with a link to play it',
    query: `# A new 6×6 killer. Its link opens in SudokuPad.
query Killer {
  generate(rules: { size: 6 }, layout: KILLER) {
    text(format: SUDOKUPAD)
    rules {
      constraints {
        value
        cells {
          name
        }
      }
    }
  }
}
`,
  },
  {
    name: 'StartOver',
    summary: 'Make two moves in one request',
    query: `# Two moves: clear all entries, then write a 7.
# So every run changes the puzzle, and Watch shows it.
mutation StartOver($puzzleId: ID!) {
  resetPuzzle(puzzleId: $puzzleId) {
    valid
  }
  setCell(puzzleId: $puzzleId, row: 0, column: 0, value: 7) {
    puzzle {
      version
      board {
        text
      }
    }
  }
}
`,
  },
  {
    name: 'Watch',
    summary: 'Follow a puzzle live',
    startsOpen: true,
    query: `# Run this and leave it open. Then open this page in
# a second window, and run StartOver from Examples.
subscription Watch($puzzleId: ID!) {
  puzzleChanged(id: $puzzleId) {
    puzzle {
      version
      board {
        text
      }
    }
  }
}
`,
  },
];
