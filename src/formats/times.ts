const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:\d\d))?$/;

/** An ISO 8601 time with its zone, or a date, which means 00:00 UTC. Without a zone it would depend on the server's. */
export function parseTime(text: string): Date | undefined {
  const day = ISO_TIME.exec(text)?.[1];
  const time = new Date(day === undefined ? NaN : text);
  const year = time.getUTCFullYear();
  // Date takes 30 February for 2 March.
  return day && year >= 100 && year <= 9999 && new Date(day).toISOString().startsWith(day) ? time : undefined;
}
