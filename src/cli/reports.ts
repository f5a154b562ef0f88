import { CELLS, digitAt } from '../core/board.js';
import { cellAt, type Position } from '../core/units.js';
import { plural } from '../formats/reading.js';
import {
  boardField,
  csvHeader,
  csvLine,
  describeRating,
  RATING_COLUMNS,
  ratingFields,
} from '../formats/write-puzzles.js';
import type { CheckLevel, Failure } from '../puzzles/check.js';
import { drawBoards } from './draw.js';
import type { Finding, Pass, Place } from './findings.js';
import { escapeJsonLines, formatCount, printable, warn } from './io/terminal.js';
import { toFlagValue } from './options.js';

export interface Summary {
  readonly level: CheckLevel;
  checked: number;
  passed: number;
  statedSolutions: number;
  readonly reasons: Partial<Record<Failure['reason'], number>>;
}

/** Each method returns the text for stdout. */
export interface Report {
  readonly header?: string;
  pass(pass: Pass): string;
  add(finding: Finding): string;
  end(summary: Summary): string;
}

/** With more failures than this, none is drawn. */
const MAX_DRAWN = 5;

const REASON_WORDS = {
  CONFLICTS: 'with conflicts',
  NO_SOLUTION: 'with no solution',
  MULTIPLE_SOLUTIONS: 'with several solutions',
  UNDECIDED: 'undecided',
  UNREADABLE: 'unreadable',
};

const toCell = ({ row, column }: Position): number => cellAt(row, column);
const placeOf = (place: Place): string => ('file' in place ? `${place.file}:${place.line}` : place.puzzleId);

function toLine(place: Place, text: string): string {
  const name = place.name ? ` (${place.name})` : '';
  return `${printable(`${placeOf(place)}${name}: ${text}`.trimEnd())}\n`;
}

/** The end of a summary. */
export const describeStated = (count: number): string =>
  count > 0 ? ` Also read ${plural(count, 'stated solution')}.` : '';

function describeSummary({ level, checked, passed, reasons, statedSolutions }: Summary): string {
  const counts = Object.entries(REASON_WORDS).flatMap(([reason, words]) => {
    const count = reasons[reason as Failure['reason']];
    return count === undefined ? [] : [`${formatCount(count)} ${words}`];
  });
  const detail = counts.length > 0 ? ` (${counts.join(', ')})` : '';
  return `Checked ${formatCount(checked)} at level ${toFlagValue(level)}: ${formatCount(passed)} passed, ${formatCount(checked - passed)} failed${detail}.${describeStated(statedSolutions)}`;
}

function describeEvidence({ board, contradiction, solutions }: Finding): string {
  if (solutions) return `Two of them: ${solutions.join(' and ')}.`;
  if (!board || !contradiction) return '';
  const cells = contradiction.map((cell) => `${cell.name}=${digitAt(board, toCell(cell))}`);
  return `These cells contradict each other: ${cells.join(' ')}.`;
}

function describe(finding: Finding, evidence = describeEvidence(finding)): string {
  return toLine(finding, `${finding.message} ${evidence}`);
}

function draw(finding: Finding): string {
  const { board, conflicts, contradiction, solutions } = finding;
  if (solutions) {
    const differences = CELLS.filter((cell) => solutions[0][cell] !== solutions[1][cell]);
    return `${describe(finding, 'These two differ in the marked cells.')}${drawBoards(solutions, differences)}\n`;
  }
  const marked = contradiction ?? conflicts?.flatMap(({ cells }) => cells);
  return describe(finding) + (board && marked ? `${drawBoards([board], marked.map(toCell))}\n` : '');
}

export function textReport(): Report {
  const unprinted: Finding[] = [];
  let failures = 0;
  return {
    pass: (pass) => toLine(pass, pass.rating ? describeRating(pass.rating) : `Not rated: ${pass.whyUnrated ?? ''}.`),
    add(finding) {
      unprinted.push(finding);
      return ++failures <= MAX_DRAWN
        ? ''
        : unprinted
            .splice(0)
            .map((each) => describe(each))
            .join('');
    },
    end: (summary) => `${unprinted.map(draw).join('')}${describeSummary(summary)}\n`,
  };
}

const toJsonLine = (record: object): string => `${escapeJsonLines(JSON.stringify(record))}\n`;

const toCsvLine = (fields: readonly (string | null | undefined)[]): string =>
  csvLine(fields.map((field) => field && printable(field)));

export const jsonReport = (): Report => ({
  pass: (pass) => toJsonLine({ type: 'pass', ...pass }),
  add: (finding) => toJsonLine({ type: 'failure', ...finding }),
  end: (summary) => toJsonLine({ type: 'summary', ...summary, failed: summary.checked - summary.passed }),
});

export const csvReport = (rated: boolean): Report => ({
  header: csvHeader(['place', 'name', 'reason', 'message', 'board', 'evidence', ...(rated ? RATING_COLUMNS : [])]),
  pass: (pass) =>
    toCsvLine([placeOf(pass), pass.name, '', '', boardField(pass.board), '', ...ratingFields(pass.rating)]),
  add: (finding) =>
    toCsvLine([
      placeOf(finding),
      finding.name,
      finding.reason,
      finding.message,
      boardField(finding.board ?? ''),
      describeEvidence(finding),
      ...(rated ? ratingFields(null) : []),
    ]),
  end(summary) {
    // A last row of another shape would make the CSV invalid.
    warn(describeSummary(summary));
    return '';
  },
});
