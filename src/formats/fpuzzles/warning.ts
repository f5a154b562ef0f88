// Some puzzles state a rule only in their prose and drawings, which are not read.

import { describeRules } from '../../core/rules/describe.js';
import type { Rules } from '../../core/rules/rules.js';
import { show } from '../../core/words.js';
import { isList, isObject } from '../read/list.js';
import { ALLOWED_DIGITS_DRAWING, DRAWING_KEYS } from './keys.js';
import { hasContent, type Fields } from './values.js';

const itemsOf = (value: unknown): readonly unknown[] => (isList(value) ? value : []);
const linesOf = (clue: unknown): string[] =>
  itemsOf(isObject(clue) ? clue.lines : undefined).map((line) =>
    itemsOf(line)
      .filter((cell) => typeof cell === 'string')
      .join(),
  );

function findUnreadDrawings(puzzle: Fields): string[] {
  const ruled = new Set([puzzle.renban, puzzle.whispers, puzzle.regionsumline].flatMap(itemsOf).flatMap(linesOf));
  const showsRule = (drawing: unknown): boolean =>
    (isObject(drawing) && drawing.fromConstraint === ALLOWED_DIGITS_DRAWING) ||
    (linesOf(drawing).length > 0 && linesOf(drawing).every((line) => ruled.has(line)));
  return DRAWING_KEYS.filter((key) => !itemsOf(puzzle[key]).every(showsRule)).map(show);
}

export function warnOfUnread(puzzle: Fields, cells: readonly Fields[], rules: Rules): string | undefined {
  const { ruleset } = puzzle;
  const isColoured = cells.some(({ c, cArray }) => hasContent(c) || hasContent(cArray));
  const drawings = [...findUnreadDrawings(puzzle), ...(isColoured ? ['cell colours'] : [])];
  const warnings = [
    hasContent(ruleset) &&
      ruleset !== describeRules(rules) &&
      `The ruleset's words were not read, so a rule that only they state is not checked: ${show(ruleset)}.`,
    drawings.length > 0 && `Drawings were not read, and may stand for a rule: ${drawings.join(', ')}.`,
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}
