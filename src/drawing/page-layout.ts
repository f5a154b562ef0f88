// Where things go on a book's page. Lengths are in points, and y points down.

export const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } } as const;
export type Paper = keyof typeof PAPERS;

/** Columns and rows, by the number of boards on a page. */
const ARRANGEMENTS = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3], 12: [3, 4] } as const;
export type PerPage = keyof typeof ARRANGEMENTS;
export const ANSWERS_PER_PAGE = 12;

/** 19 mm on each side, which leaves room for binding. */
const MARGIN = 54;
/** The heading and page number lie in the top and bottom margins, and 13 mm or more from the edge. */
const HEADING_BASELINE = 48;
const FOOTER_RISE = 40;
const BODY_INSET = 64;
const GAP = 18;
export const CAPTION_LINES = 1.6;

/** A board, and the line of text above it. */
export interface Slot {
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly captionBaseline: number;
  readonly captionSize: number;
}

/** The share of a page that one puzzle has, with its caption. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PageLayout {
  readonly left: number;
  readonly right: number;
  readonly headingBaseline: number;
  readonly footerBaseline: number;
  /** In reading order. */
  readonly slots: readonly Slot[];
  /** One for each slot. They fill the page, for boards that have their rules beside them. */
  readonly areas: readonly Area[];
}

export function layOutPage(paper: Paper, perPage: PerPage): PageLayout {
  const { width, height } = PAPERS[paper];
  const [columns, rows] = ARRANGEMENTS[perPage];
  const captionSize = { 1: 15, 2: 12, 4: 10, 6: 9.5, 12: 8 }[perPage];
  const captionHeight = CAPTION_LINES * captionSize;
  const [bodyWidth, bodyHeight] = [width - 2 * MARGIN, height - 2 * BODY_INSET];
  const area = { width: (bodyWidth - GAP * (columns - 1)) / columns, height: (bodyHeight - GAP * (rows - 1)) / rows };
  const side = Math.min(area.width, area.height - captionHeight);
  const slots = Array.from({ length: perPage }, (_, at) => {
    const x = MARGIN + spread(at % columns, columns, side, bodyWidth);
    const y = BODY_INSET + spread(Math.floor(at / columns), rows, side + captionHeight, bodyHeight) + captionHeight;
    return { x, y, side, captionBaseline: y - 0.5 * captionSize, captionSize };
  });
  return {
    left: MARGIN,
    right: width - MARGIN,
    headingBaseline: HEADING_BASELINE,
    footerBaseline: height - FOOTER_RISE,
    slots,
    areas: slots.map((_, at) => ({
      ...area,
      x: MARGIN + (at % columns) * (area.width + GAP),
      y: BODY_INSET + Math.floor(at / columns) * (area.height + GAP),
    })),
  };
}

/** The start of one of `count` items, with the spare room shared evenly before, between and after them. */
function spread(at: number, count: number, length: number, room: number): number {
  const spare = (room - count * length - (count - 1) * GAP) / (count + 1);
  return spare + at * (length + GAP + spare);
}
