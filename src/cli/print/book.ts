// What is on each page of a book.

import type { Font } from 'fontkit';
import { drawBoard } from '../../drawing/draw-board.js';
import {
  ANSWERS_PER_PAGE,
  layOutPage,
  type PageLayout,
  type Paper,
  type PerPage,
  type Slot,
} from '../../drawing/page-layout.js';
import { startProgress } from '../io/terminal.js';
import type { Fonts } from './fonts.js';
import { fitLine, widthOf, type Line } from './names.js';
import { Pdf } from './pdf.js';
import type { BookPuzzle } from './prepare.js';

export interface BookOptions {
  readonly perPage: PerPage;
  readonly paper: Paper;
  readonly solutions?: boolean;
  readonly title?: string;
}

const HEADING_SIZE = 10;

const plain = (text: string, font: Font, size: number): Line => ({ runs: [{ font, text }], size });

export function countPages(puzzles: number, { perPage, solutions }: BookOptions): number {
  return Math.ceil(puzzles / perPage) + (solutions ? Math.ceil(puzzles / ANSWERS_PER_PAGE) : 0);
}

export async function* writeBook(
  puzzles: readonly BookPuzzle[],
  fonts: Fonts,
  options: BookOptions,
): AsyncGenerator<Uint8Array> {
  const { paper, perPage, solutions, title } = options;
  const pdf = new Pdf(fonts, paper, title);
  const progress = startProgress('pages drawn');
  let page = 0;
  for (const isAnswer of solutions ? [false, true] : [false]) {
    const layout = layOutPage(paper, isAnswer ? ANSWERS_PER_PAGE : perPage);
    for (let first = 0; first < puzzles.length; first += layout.slots.length) {
      pdf.addPage();
      if (solutions && first === 0) pdf.addBookmark(isAnswer ? 'Answers' : 'Puzzles');
      writeHeading(pdf, fonts, layout, title, isAnswer ? 'Answers' : '');
      for (const [at, { name, difficulty, givens, solution }] of puzzles
        .slice(first, first + layout.slots.length)
        .entries()) {
        writeCaption(pdf, fonts, layout.slots[at], first + at + 1, name, isAnswer ? '' : difficulty);
        pdf.paint(drawBoard(isAnswer ? solution : givens, givens), layout.slots[at]);
      }
      const number = plain(String(++page), fonts.regular, HEADING_SIZE);
      pdf.writeLine(number, (layout.left + layout.right - widthOf(number)) / 2, layout.footerBaseline, 'black');
      yield* pdf.take();
      progress(page, page / countPages(puzzles.length, options));
    }
  }
  yield* pdf.finish();
}

function writeHeading(pdf: Pdf, fonts: Fonts, layout: PageLayout, title: string | undefined, section: string): void {
  const { left, right, headingBaseline } = layout;
  const label = plain(section, fonts.bold, HEADING_SIZE);
  const end = right - widthOf(label);
  if (title)
    pdf.writeLine(
      fitLine(title, fonts.forNames, HEADING_SIZE, end - left - HEADING_SIZE),
      left,
      headingBaseline,
      'grey',
    );
  if (section) pdf.writeLine(label, end, headingBaseline, 'black');
}

function writeCaption(
  pdf: Pdf,
  fonts: Fonts,
  slot: Slot,
  number: number,
  name: string | undefined,
  difficulty: string,
): void {
  const { x, side, captionBaseline, captionSize: size } = slot;
  const [before, after] = [plain(String(number), fonts.bold, size), plain(difficulty, fonts.regular, 0.9 * size)];
  const gap = 0.7 * size;
  const [start, end] = [x + widthOf(before) + gap, x + side - widthOf(after)];
  pdf.writeLine(before, x, captionBaseline, 'black');
  if (name) pdf.writeLine(fitLine(name, fonts.forNames, size, end - gap - start), start, captionBaseline, 'black');
  if (difficulty) pdf.writeLine(after, end, captionBaseline, 'grey');
}
