import type { Constraint } from '../../core/rules/rules.js';
import type { Sheet } from '../sheet.js';
import { drawCages, drawClones, drawDiagonal, drawExtraRegions, drawWindows } from './areas.js';
import { drawArrows } from './arrows.js';
import { dotValue, drawPairs, drawQuadruples, PAIR_STYLES } from './borders.js';
import { drawAllowedDigits, drawEven, drawExtremes, drawOdd } from './cells.js';
import { drawBetweenLines, drawLines, drawThermometers, drawWhispers, LINE_STYLES, whisperGap } from './lines.js';
import { drawLittleKillers, drawSandwiches } from './outside.js';
import { digitLabels } from '../digit-labels.js';

/** Both get all the constraints of the kind, of which there is at least one. */
interface KindDrawing {
  /** Null for a rule that only words can show. */
  readonly draw: ((sheet: Sheet, constraints: readonly Constraint[]) => void) | null;
  /** Names the mark by its shape, so that it can be found without colour, and says what it means. */
  readonly legend: string | ((sheet: Sheet, constraints: readonly Constraint[]) => string);
}

const hasNumbers = (dots: readonly Constraint[]): boolean => dots.some((dot) => dotValue(dot) !== undefined);

function unlessJoined({ rules }: Sheet): string {
  const hasDots = rules.constraints.some(({ kind }) => kind === 'DIFFERENCE' || kind === 'RATIO');
  return hasDots ? ', unless a dot joins them' : '';
}

function listRatios({ rules }: Sheet): string {
  const ratios = new Set(rules.constraints.flatMap(({ kind, value }) => (kind === 'RATIO' ? (value ?? 2) : [])));
  return [...ratios].sort((one, other) => one - other).join(' or ') || '2';
}

/** In the order of painting, from wide to narrow, which is also that of the legend. */
export const KIND_DRAWINGS: Readonly<Record<Constraint['kind'], KindDrawing>> = {
  ANTI_KNIGHT: { draw: null, legend: 'Cells a knight’s move apart hold different digits.' },
  ANTI_KING: { draw: null, legend: 'Cells that touch, even at a corner, hold different digits.' },
  DISJOINT_GROUPS: {
    draw: null,
    legend: ({ rules }) =>
      rules.boxHeight === null
        ? 'Cells at the same place in their regions, counted in reading order, hold different digits.'
        : 'Cells at the same place in their boxes hold different digits.',
  },
  NON_CONSECUTIVE: {
    draw: null,
    legend: (sheet) => `Digits that share a side never differ by 1${unlessJoined(sheet)}.`,
  },
  NO_OTHER_RATIOS: {
    draw: null,
    legend: (sheet) => `No digit is ${listRatios(sheet)} times one that shares a side with it${unlessJoined(sheet)}.`,
  },
  NO_OTHER_XV: { draw: null, legend: 'Digits that share a side add up to 5 or 10 only where a V or an X joins them.' },
  WINDOKU: { draw: drawWindows, legend: 'No digit repeats in a grey window.' },
  MAXIMUM: {
    draw: (sheet, all) => drawExtremes(sheet, all, true),
    legend: 'A digit with chevrons pointing out is greater than each neighbour that they point at.',
  },
  MINIMUM: {
    draw: (sheet, all) => drawExtremes(sheet, all, false),
    legend: 'A digit with chevrons pointing in is less than each neighbour that they point from.',
  },
  CLONE: { draw: drawClones, legend: 'Clones: yellow cells with the same small letter hold the same digit.' },
  EXTRA_REGION: { draw: drawExtraRegions, legend: 'No digit repeats in a shaded blue area.' },
  CAGE: {
    draw: drawCages,
    legend: (_, cages) =>
      cages.some(({ value }) => value !== null)
        ? 'Digits in a dashed cage do not repeat, and add up to the number in its corner.'
        : 'Digits in a dashed cage do not repeat.',
  },
  RENBAN: {
    draw: (sheet, all) => drawLines(sheet, all, LINE_STYLES.renban),
    legend: 'A wide, plain purple line (renban) holds consecutive digits, once each, in any order.',
  },
  EVEN: { draw: drawEven, legend: 'A grey square holds an even digit.' },
  THERMOMETER: { draw: drawThermometers, legend: 'Digits rise along a grey thermometer, from its bulb.' },
  ODD: { draw: drawOdd, legend: 'A grey circle holds an odd digit.' },
  REGION_SUM: {
    draw: (sheet, all) => drawLines(sheet, all, LINE_STYLES.regionSum),
    legend: 'Thick borders cut a blue line with a white stripe (region sum) into parts that have the same sum.',
  },
  PALINDROME: {
    draw: (sheet, all) => drawLines(sheet, all, LINE_STYLES.palindrome),
    legend: 'A grey line with white dots (palindrome) reads the same from both ends.',
  },
  WHISPER: {
    draw: drawWhispers,
    legend: ({ size }, whispers) => {
      const gaps = [...new Set(whispers.map((whisper) => whisperGap(whisper, size)))];
      return `Neighbours along a green line with dashes (whisper) differ by ${gaps.length > 1 ? 'its number' : gaps[0]} or more.`;
    },
  },
  DIAGONAL_DOWN: {
    draw: (sheet) => drawDiagonal(sheet, true),
    legend: 'No digit repeats on the diagonal from the top left.',
  },
  DIAGONAL_UP: {
    draw: (sheet) => drawDiagonal(sheet, false),
    legend: 'No digit repeats on the diagonal from the bottom left.',
  },
  BETWEEN: {
    draw: drawBetweenLines,
    legend: 'Digits on a line that joins two rings lie strictly between the digits in the rings.',
  },
  ARROW: {
    draw: drawArrows,
    legend: (_, arrows) =>
      arrows.some(({ value }) => (value ?? 1) > 1)
        ? 'Digits along an arrow add up to the digit in its circle, or to the number in its pill, read across or down.'
        : 'Digits along an arrow add up to the digit in its circle.',
  },
  DIFFERENCE: {
    draw: (sheet, all) => drawPairs(sheet, all, PAIR_STYLES.difference),
    legend: (_, dots) => `Digits joined by a white dot differ by 1${hasNumbers(dots) ? ', or by the number in it' : ''}.`,
  },
  RATIO: {
    draw: (sheet, all) => drawPairs(sheet, all, PAIR_STYLES.ratio),
    legend: (_, dots) =>
      `Of digits joined by a black dot, one is twice the other${hasNumbers(dots) ? ', or as many times as the dot says' : ''}.`,
  },
  XV: {
    draw: (sheet, all) => drawPairs(sheet, all, PAIR_STYLES.xv),
    legend: 'Digits joined by an X add up to 10, and by a V to 5.',
  },
  GREATER_THAN: {
    draw: (sheet, all) => drawPairs(sheet, all, PAIR_STYLES.greaterThan),
    legend: 'A > between two cells points at the smaller digit.',
  },
  QUADRUPLE: { draw: drawQuadruples, legend: 'The digits in a circle on a corner appear in the four cells around it.' },
  ALLOWED_DIGITS: { draw: drawAllowedDigits, legend: 'A cell with small blue digits holds one of them.' },
  LITTLE_KILLER: {
    draw: drawLittleKillers,
    legend: 'A number with an arrow outside the grid is the sum of that diagonal, on which digits may repeat.',
  },
  SANDWICH: {
    draw: drawSandwiches,
    legend: ({ rules }) =>
      `A number beside a row or column is the sum of the digits between its 1 and its ${digitLabels(rules)(rules.size)}.`,
  },
};
