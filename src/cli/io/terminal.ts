import { once } from 'node:events';

const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export const formatCount = (count: number): string => Math.round(count).toLocaleString('en-US');

/** A name or path with a control character in it must not drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\ufffd');

let barShown = false;

export function clearProgress(): void {
  if (barShown) process.stderr.write(CLEAR_LINE);
  barShown = false;
}

/** Results. Waits for a slow reader, so that they do not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (text === '') return;
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Anything that is not a result. */
export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

function formatSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** Gives a function that reports progress: on stderr, and only where that is a terminal. */
export function startProgress(verb: string): (count: number, share: number | undefined) => void {
  const start = performance.now();
  let drawn = start;
  return (count, share) => {
    const now = performance.now();
    if (!process.stderr.isTTY || now - drawn < REDRAW_MILLISECONDS) return;
    drawn = now;
    const seconds = (now - start) / 1000;
    let line = `${formatCount(count)} ${verb}, ${formatCount(count / seconds)}/s`;
    if (share) {
      const done = Math.min(1, share);
      const bar = '█'.repeat(Math.round(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      line = `${bar} ${Math.floor(done * 100)}%  ${line}, ${formatSeconds((seconds * (1 - done)) / done)} left`;
    }
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    barShown = true;
  };
}
