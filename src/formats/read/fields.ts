import { dsvFormat } from 'd3-dsv';

export const DELIMITERS = ['\t', ';', ','] as const;
/** What stands between the words of a line that is no table's record. */
export const SEPARATORS = /[\s,;:#|"']+/;
export type Delimiter = (typeof DELIMITERS)[number];

const PARSERS = { '\t': dsvFormat('\t'), ';': dsvFormat(';'), ',': dsvFormat(',') };

/** The fields of one CSV record, unquoted and untrimmed. */
export function splitFields(record: string, delimiter: Delimiter): string[] {
  if (!record.includes('"')) return record.split(delimiter);
  return PARSERS[delimiter].parseRows(record).at(0) ?? [];
}

/** Drops the padding and quotes that are not CSV's own, as in `a, "b"` or `'a','b'`. */
export function bareField(field: string): string {
  return field.trim().replace(/^(["'])(.*)\1$/, '$2');
}
