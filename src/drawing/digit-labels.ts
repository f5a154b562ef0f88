import { symbolOf, type Digit } from '../core/board.js';
import type { Constraint, Rules } from '../core/rules/rules.js';

/** The kinds that make a player add, subtract or divide. A cage does only if it has a sum. */
const ARITHMETIC = new Set<Constraint['kind']>([
  'ARROW',
  'DIFFERENCE',
  'EVEN',
  'LITTLE_KILLER',
  'NO_OTHER_RATIOS',
  'NO_OTHER_XV',
  'ODD',
  'RATIO',
  'REGION_SUM',
  'SANDWICH',
  'WHISPER',
  'XV',
]);

/** How each digit is shown. Above 9 it is A, B… as in the text formats, or 10, 11… where the rules need arithmetic. */
export function digitLabels({ constraints }: Rules): (digit: Digit) => string {
  const hasArithmetic = constraints.some(({ kind, value }) =>
    kind === 'CAGE' ? value !== null : ARITHMETIC.has(kind),
  );
  return hasArithmetic ? String : symbolOf;
}
