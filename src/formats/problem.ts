/** Why something that looks like a board is not one. */
export interface Problem {
  /** A full sentence. */
  readonly problem: string;
  /** The row at fault, from 0, where there is one. */
  readonly row?: number;
  /** The cells as they were written. They are kept if the piece turns out to be a stated solution. */
  readonly cells?: readonly string[];
  /** The fault is in the rules that were passed, and not in the board. */
  readonly isOfRules?: true;
  /** The title above it. */
  readonly name?: string;
}

/** A value as an error message shows it: short, and with control characters escaped. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    return quoted.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
  }
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
