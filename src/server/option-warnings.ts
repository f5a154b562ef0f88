import { suggestionList } from 'graphql/jsutils/suggestionList.js';
import { SetupError } from '../refusal.js';
import { SETTING_NAMES } from './settings.js';

type Caller = 'startServer' | 'createHandler';

const OPTION_NAMES = [...SETTING_NAMES, 'basePath', 'authenticate'];

const WITHOUT_EFFECT: Record<Caller, { readonly names: readonly string[]; readonly reason: string }> = {
  startServer: { names: ['basePath', 'authenticate'], reason: 'only createHandler takes it' },
  createHandler: { names: ['host', 'port'], reason: 'your own server does the listening' },
};

/** These are process warnings, so that `logLevel` cannot hide a misspelt option. */
export function warnOfIgnoredOptions(caller: Caller, options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new SetupError(`${caller} takes an object of options, such as { databaseUrl: 'file:./sudoku.db' }.`);
  const { names, reason } = WITHOUT_EFFECT[caller];
  const usable = OPTION_NAMES.filter((name) => !names.includes(name));
  const warn = (code: string, message: string): void =>
    process.emitWarning(message, { type: 'SudokuGraphqlWarning', code });

  for (const [name, value] of Object.entries(options)) {
    if (names.includes(name)) {
      if (value !== undefined) warn('OPTION_WITHOUT_EFFECT', `${caller} ignores the option "${name}": ${reason}.`);
    } else if (!usable.includes(name)) {
      const near = nearest(name, usable);
      const advice = near ? `Did you mean "${near}"?` : `It takes ${usable.join(', ')}.`;
      warn('UNKNOWN_OPTION', `${caller} ignores the unknown option ${JSON.stringify(name)}. ${advice}`);
    }
  }
}

/** By spelling, or else the only name that contains this one, as `corsOrigins` does `cors`. */
function nearest(name: string, names: readonly string[]): string | undefined {
  const containing = names.filter((each) => each.toLowerCase().includes(name.toLowerCase()));
  return suggestionList(name, names).at(0) ?? (containing.length === 1 ? containing[0] : undefined);
}
