import type { GridLine } from './grid-line.js';
import { readGrid, spellingsOf, type PlacedRow } from './grid.js';
import type { Emit } from './reading.js';
import { splitGrids, type Run } from './split-grids.js';

type PlacedLine = GridLine & { readonly line: number };

/** Lines held before the grids among them are given out, which bounds memory. */
const WINDOW = 5000;
const WIDEST_GAP = 3;

const isRow = (line: PlacedLine): line is PlacedRow => line.kind === 'row' || line.kind === 'empty row';

/** Gathers the rows, rules and empty lines between two titles, and reads the grids among them. */
export class GridSection {
  #lines: PlacedLine[] = [];
  #sureRows = 0;

  constructor(private readonly emit: Emit) {}

  get hasRows(): boolean {
    return this.#sureRows > 0;
  }

  get isInGrid(): boolean {
    return this.#sureRows % 9 > 0;
  }

  add(gridLine: GridLine, line: number): void {
    if (this.#lines.length === 0 && gridLine.kind !== 'row' && gridLine.kind !== 'empty row') return;
    this.#lines.push({ ...gridLine, line });
    if (gridLine.kind === 'row') this.#sureRows++;
    if (this.#lines.length >= WINDOW) this.#read(false);
  }

  end(): void {
    if (this.#lines.length > 0) this.#read(true);
  }

  #read(complete: boolean): void {
    if (!this.hasRows && this.#lines.filter((line) => isRow(line) && line.cells[0].trim() !== '').length === 9) {
      this.emit({
        problem: 'These nine lines could be rules or an empty board; write its cells as "." or 0.',
        line: this.#lines[0].line,
      });
    }
    const grids = this.hasRows ? splitGrids(toRuns(this.#lines), complete) : [];
    // The last grids may still gain rows, unless they alone fill the window.
    const openFrom = complete ? undefined : grids.slice(-2).find((rows) => this.#isRecent(rows[0]))?.[0].line;
    const isOpen = ({ line }: { line: number }): boolean => openFrom !== undefined && line >= openFrom;
    for (const rows of grids) {
      if (!isOpen(rows[0])) this.emit(readGrid(rows));
    }
    this.#lines = this.#lines.filter(isOpen);
    this.#sureRows = this.#lines.filter(({ kind }) => kind === 'row').length;
  }

  #isRecent(row: PlacedRow): boolean {
    return row.line >= this.#lines[WINDOW / 2].line;
  }
}

function toRuns(lines: readonly PlacedLine[]): Run[] {
  const couldBeRow = spellingsOf(lines.filter(isRow));
  const runs: Run[] = [];
  let gap: number | undefined = 0;
  for (const line of lines) {
    if (isRow(line) && couldBeRow(line)) {
      if (gap !== undefined) runs.push({ rows: [], gap });
      runs[runs.length - 1].rows.push(line);
      gap = undefined;
      continue;
    }
    const kind = line.kind === 'empty row' ? line.otherwise : line.kind;
    const above = runs.at(-1)?.rows;
    if (kind === 'rule' && gap === undefined && above?.length === 1) above[0].aboveRule = true;
    gap = Math.min(WIDEST_GAP, (gap ?? 0) + Number(kind === 'blank'));
  }
  return runs;
}
