export const EXAMPLE_BOARD = '..6.4..9.3..9.....9.8..3..5.4.3..9.1...7.4...1.3....2.5..1..2.8.....8..6.8..2.1..';

const toVariables = (variables: object): string => JSON.stringify(variables, null, 2);

const conflictingRows = EXAMPLE_BOARD.replace('.', '9')
  .replaceAll('.', ' ')
  .split(/(?<=^(?:.{9})+)/)
  .map((row) => `      ${JSON.stringify(Array.from(row))}`);

/** Each runs as it stands, whichever ran before it. */
export const TABS = [
  {
    query: `# Each tab is an example. Run it with Ctrl-Enter.
# A token goes under Headers, as "Authorization".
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
    query: `# The filled cells become the givens.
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
    query: `# Rows and columns count from 0.
# This 6 conflicts: try 7, or null to clear the cell.
# With no $puzzleId, the page fills in an example's.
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
    query: `# Paste a file here: lines, grids, CSV, JSON or XML.
mutation Import {
  importPuzzles(
    collection: "Examples"
    fileName: "examples.csv"
    text: """
    name,puzzle
    Sound,${EXAMPLE_BOARD}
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
    query: `# Checks every saved puzzle afresh.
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
    query: `# Run this, then run SetCell in a second window.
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
