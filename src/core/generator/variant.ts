import { RulesError } from '../rules/rules.js';

export function tryVariant(): never {
  throw new RulesError('Only classic puzzles can be generated yet.');
}
