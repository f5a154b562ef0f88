// Parts of sentences that any message may use.

export function plural(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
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
