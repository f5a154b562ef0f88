import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DATA = process.env.SUDOKU_DATA ?? '../shared/data';

export const scratch = mkdtempSync(join(tmpdir(), 'sudoku-graphql-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Exiting runs the handlers that stop the servers and remove the files.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export const skip = (work, why) => console.log(`| ${work} | skipped | ${why} |`);

export const lacksQqwing = spawnSync('qqwing', ['--version']).error && "qqwing is missing: install Debian's package";
export const lacksData = !existsSync(DATA) && 'SUDOKU_DATA does not name the folder of public puzzle files';

export const lacksTdoku = !process.env.TDOKU && "TDOKU does not name t-dillon/tdoku's own program `run_benchmark`";

export const dataText = (path) => readFileSync(join(DATA, path), 'latin1');

export const boardsIn = (path) =>
  dataText(path)
    .match(/^[\d.]{81}/gm)
    .map((board) => Buffer.from(board).toString());

/** Puzzles a second, as tdoku's own benchmark measures them: from memory, in order, seeking a second solution. */
export function tdokuRate(file, count) {
  const flags = ['-s', 'tdoku', '-c', '1', '-r', '0', '-w', '1', '-t', '1', '-n', count];
  const { stdout } = spawnSync(process.env.TDOKU, [...flags, file], { encoding: 'utf8' });
  return Number(/,tdoku,([\d.]+)/.exec(stdout)[1]);
}

/** qqwing's output, and its run time in seconds without its start-up time. */
export function qqwing(args, input = '') {
  const run = (list, text) => {
    const start = performance.now();
    const { stdout } = spawnSync('qqwing', list, { input: text, encoding: 'utf8', maxBuffer: Infinity });
    return { stdout, seconds: (performance.now() - start) / 1000 };
  };
  const { stdout, seconds } = run(args, input);
  return { stdout, seconds: seconds - run(['--version'], '').seconds };
}
