// A puzzle with rules that are not read must be refused. Judged as classic, it could be called solved when it is not.

import { isList, isObject } from '../read/list.js';
import { show, type Problem } from '../reading.js';

const RULE_WORDS = [
  'cages?|killer(?:cages?)?|(?:extra)?regions|extraregion|jigsaw|irregular|windoku|hyper|constraints',
  '(?:is|has|anti|main)?diagonals?|diagonal(?:up|down)|(?:is)?(?:xsudoku|sudokux)|anti(?:knight|king)|disjoint(?:groups)?',
  'nonconsecutive|thermo(?:meter)?s?|arrows?|kropki|difference|ratio|xv|sandwich(?:sums?|es)?|littlekiller(?:sum)?s?',
  'renbans?|whispers?|palindromes?|betweenlines?|regionsumlines?|quadruples?|clones?|inequalities|odd|even',
];
const RULE_KEY = new RegExp(`^(?:${RULE_WORDS.join('|')})$`);
const KIND_KEY = /^(?:variants?|type|mode|kind|(?:game|puzzle|sudoku)(?:type|mode))$/;
const VARIANT =
  /killer|jigsaw|irregular|squiggly|diagonal|windoku|hyper|samurai|anti.?k|thermo|kropki|sandwich|^x$|sudoku.?x\b|\bx.?sudoku/i;

const known = new Map<string, 'rule' | 'kind' | undefined>();

function meaningOf(key: string): 'rule' | 'kind' | undefined {
  if (key.length > 30) return undefined;
  if (!known.has(key)) {
    if (known.size > 1000) known.clear();
    const word = key.toLowerCase().replace(/[^a-z]/g, '');
    known.set(key, RULE_KEY.test(word) ? 'rule' : KIND_KEY.test(word) ? 'kind' : undefined);
  }
  return known.get(key);
}

export const isRuleKey = (key: string): boolean => meaningOf(key) === 'rule';

/** Whether a table's column can state a rule. */
export const mayStateRule = (key: string): boolean => meaningOf(key) !== undefined;

export const namesVariant = (text: string): boolean => VARIANT.test(text);

function hasContent(value: unknown): boolean {
  if (typeof value === 'string') return !/^(?:false|no|none|null|0|\[\]|\{\}|)$/i.test(value.trim());
  return isList(value) || isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}

export function unreadRule(source: string): Problem {
  return {
    problem: `${source} states rules beyond classic Sudoku, which are not read, so the puzzle cannot be judged.`,
  };
}

export function findUnreadRule(record: Readonly<Record<string, unknown>>): Problem | undefined {
  for (const key of Object.keys(record)) {
    const value = record[key];
    const meaning = key === 'rules' && typeof value === 'object' ? 'rule' : meaningOf(key);
    if (meaning === 'rule' && hasContent(value)) return unreadRule(show(key));
    const kinds: readonly unknown[] = meaning === 'kind' ? [value].flat() : [];
    const variant = kinds.find((kind) => typeof kind === 'string' && namesVariant(kind));
    if (variant !== undefined) return unreadRule(`${show(key)}: ${show(variant)}`);
  }
  return undefined;
}

export function warnOfWordedRules({ rules, ruleset }: Readonly<Record<string, unknown>>): string | undefined {
  const words = rules ?? ruleset;
  return typeof words === 'string' && hasContent(words)
    ? `Rules that are given only in words were not read: ${show(words)}.`
    : undefined;
}
