// Paints drawings and lines of text with pdfkit.

import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Color, Drawing } from '../../drawing/draw-board.js';
import { PAPERS, type Paper, type Slot } from '../../drawing/page-layout.js';
import type { Fonts } from './fonts.js';
import { hasRightToLeft, widthOf, type Line } from './names.js';

/** Black and grey use black ink alone. In RGB, a press would mix them from four inks, which blurs thin lines. */
const COLORS: Readonly<Record<Color, [number, number, number, number]>> = {
  black: [0, 0, 0, 100],
  grey: [0, 0, 0, 75],
  red: [0, 100, 100, 25],
  pink: [0, 15, 10, 0],
};
const ON_BASELINE = { lineBreak: false, baseline: 'alphabetic' } as const;

/** pdfkit takes an opened font, which its published types leave out. */
type Document = PDFKit.PDFDocument & { font(font: Font): Document };

export class Pdf {
  readonly #document: Document;

  constructor(
    private readonly fonts: Fonts,
    paper: Paper,
    title: string | undefined,
  ) {
    this.#document = new PDFDocument({
      size: [PAPERS[paper].width, PAPERS[paper].height],
      margin: 0,
      autoFirstPage: false,
      info: { Title: title ?? 'Sudoku', Creator: 'sudoku-graphql' },
    }) as Document;
  }

  addPage(): void {
    this.#document.addPage();
  }

  addBookmark(text: string): void {
    this.#document.outline.addItem(text);
  }

  writeLine({ runs, size }: Line, x: number, baseline: number, color: Color): void {
    this.#document.fillColor(COLORS[color]).fontSize(size);
    for (const run of runs) {
      // Without `features`, pdfkit shapes word by word, and so puts right-to-left words in reverse order.
      const features = hasRightToLeft(run.text) ? [] : undefined;
      this.#document.font(run.font).text(run.text, x, baseline, { ...ON_BASELINE, features });
      x += widthOf({ runs: [run], size });
    }
  }

  paint({ side, circles, lines, texts }: Drawing, slot: Slot): void {
    const document = this.#document;
    document
      .save()
      .translate(slot.x, slot.y)
      .scale(slot.side / side)
      .lineCap('square');
    for (const { x, y, radius, fill, stroke, strokeWidth } of circles)
      document.lineWidth(strokeWidth).circle(x, y, radius).fillAndStroke(COLORS[fill], COLORS[stroke]);
    for (const { color, width, segments } of lines) {
      document.lineWidth(width).strokeColor(COLORS[color]);
      for (const [from, to] of segments) document.moveTo(from.x, from.y).lineTo(to.x, to.y);
      document.stroke();
    }
    for (const { color, size, bold, items } of texts) {
      document
        .font(bold ? this.fonts.bold : this.fonts.regular)
        .fontSize(size)
        .fillColor(COLORS[color]);
      for (const { x, y, text } of items) document.text(text, x - document.widthOfString(text) / 2, y, ON_BASELINE);
    }
    document.restore();
  }

  /** The bytes that are ready. Taking them after each page bounds memory. */
  *take(): Generator<Uint8Array> {
    for (let bytes: unknown; (bytes = this.#document.read()) instanceof Uint8Array;) yield bytes;
  }

  async *finish(): AsyncGenerator<Uint8Array> {
    this.#document.end();
    for await (const bytes of this.#document) yield Buffer.from(bytes);
  }
}
