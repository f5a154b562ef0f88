import { isSure, type PlacedRow } from '../read/grid.js';

/** Rows with nothing between them, and the weight of the gap above: 0 for a rule, else its empty lines. */
export interface Run {
  readonly rows: PlacedRow[];
  readonly gap: number;
}

/** Up to this many rows are one grid, however damaged, and not the start of a second. */
const MOST_ROWS = 13;

const countSure = (rows: readonly PlacedRow[]): number => rows.filter(isSure).length;

/**
 * Sorts rows into grids, so that a damaged grid takes no rows from its neighbours. The widest gaps
 * part grids; narrower ones may only part their bands. `complete` says that no more rows follow.
 */
export function splitGrids(runs: readonly Run[], complete: boolean): PlacedRow[][] {
  return splitAtGaps(runs, complete)
    .filter((rows) => rows.some(isSure))
    .flatMap(splitAtEmptyRows);
}

function splitAtGaps(runs: readonly Run[], complete: boolean): PlacedRow[][] {
  const rows = runs.flatMap((run) => run.rows);
  if (runs.length <= 1 || rows.length <= MOST_ROWS) return [rows];

  const widest = runs.slice(1).reduce((most, run) => Math.max(most, run.gap), 0);
  const parts: Run[][] = [];
  for (const run of runs) {
    if (parts.length === 0 || run.gap === widest) parts.push([]);
    parts[parts.length - 1].push(run);
  }
  const pieces = parts.flatMap((part) => splitAtGaps(part, complete));
  const grids = joinPieces(pieces);

  // With the same gap inside and between grids, nothing shows which grid lost a row or a band.
  const inBands = pieces.length % 3 === 0 && pieces.every(isBand) && pieces.some((piece) => piece.length === 3);
  const guessed = grids.length < pieces.length && !inBands;
  return complete && guessed && grids.some((grid) => grid.length !== 9 && grid.some(isSure)) ? [rows] : grids;
}

const isBand = (piece: readonly PlacedRow[]): boolean => piece.length >= 2 && piece.length <= 4;

/** Joins bands and stray rows while that brings a grid nearer to nine rows. */
function joinPieces(pieces: readonly PlacedRow[][]): PlacedRow[][] {
  const grids: PlacedRow[][] = [];
  let bands = 0;
  for (const piece of pieces) {
    const grid = grids.at(-1);
    if (grid && bands < 3 && piece.length < 9 && Math.abs(grid.length + piece.length - 9) < 9 - grid.length) {
      grid.push(...piece);
      bands += Number(isBand(piece));
    } else {
      grids.push([...piece]);
      bands = Number(isBand(piece));
    }
  }
  return grids;
}

interface Span {
  readonly rows: PlacedRow[];
  /** The doubtful rows between this grid and the next. */
  below: PlacedRow[];
}

/** In a spreadsheet, the same bare commas are an empty row of a grid and the gap between two. */
function splitAtEmptyRows(rows: PlacedRow[]): PlacedRow[][] {
  const first = rows.findIndex(isSure);
  const inner = rows.slice(first, rows.findLastIndex(isSure) + 1);
  const sure = countSure(inner);
  const ruledThroughout = sure === 9 && inner.length === 17 && inner.every((row, at) => isSure(row) === (at % 2 === 0));
  if (sure === rows.length || inner.length <= MOST_ROWS || ruledThroughout) return [rows];

  const spans = findSpans(rows.slice(first));
  const lacking = (span: Span | undefined): number => Math.max(0, 9 - (span?.rows.length ?? 9));
  // One doubtful row parts two grids. Of the rest, a grid gets those that its neighbour cannot need.
  const spare = (gap: PlacedRow[], neighbour: Span): PlacedRow[] => gap.slice(1 + lacking(neighbour));
  return spans.map((span, at) => [
    ...(at === 0 ? rows.slice(0, first) : spare(spans[at - 1].below, spans[at - 1])),
    ...span.rows,
    ...(at === spans.length - 1 ? span.below : spare(span.below, spans[at + 1])),
  ]);
}

function findSpans(rows: readonly PlacedRow[]): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < rows.length;) {
    let end = start;
    while (end < rows.length && isSure(rows[end])) end++;
    let next = end;
    while (next < rows.length && !isSure(rows[next])) next++;

    const run = rows.slice(start, end);
    const span = spans.at(-1);
    if (span && continues(span, run)) {
      span.rows.push(...span.below, ...run);
      span.below = rows.slice(end, next);
    } else {
      spans.push({ rows: run, below: rows.slice(end, next) });
    }
    start = next;
  }
  return spans;
}

function continues({ rows, below }: Span, run: readonly PlacedRow[]): boolean {
  const isThirdBand = rows.length === 7 && countSure(rows) === 6 && !isSure(rows[3]) && run.length === 3;
  return rows.length + below.length + run.length <= 9 || (isThirdBand && below.length === 1);
}
