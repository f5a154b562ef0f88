import { isBoard } from '../../core/board.js';
import { isProblem, type Result } from '../reading.js';
import { findBoardOnLine } from './board-line.js';
import { readHodoku } from './hodoku.js';
import { LINKS, readLink, readPackedBoard } from './link.js';

/** Shorter than any way to write a whole board on a line, even a 4×4 one beside a title. */
const SHORTEST = 16;

function readLinks(line: string): Result | undefined {
  const links = line.includes('/') ? line.match(LINKS) : null;
  if (!links) return undefined;
  // A record may have its board and also a link to it.
  const beside = findBoardOnLine(line.replace(LINKS, ' '));
  const results = [beside, ...links.map(readLink)].filter((result) => result !== undefined);
  const boards = new Set(results.map((result) => (isProblem(result) ? '' : result.board)));
  if (beside ?? boards.size < 2) return results.at(0);
  return results.find(isProblem) ?? { problem: 'The line links to several boards; put each on its own line.' };
}

/** The ways to write a whole puzzle on one line. Each gives undefined for a line that is not of its kind. */
const LINE_READERS = [readLinks, readPackedBoard, readHodoku, findBoardOnLine];

/** Undefined where nothing on the line looks like a whole board. */
export function readLine(line: string): Result | undefined {
  if (isBoard(line)) return { board: line };
  if (line.length < SHORTEST && !/\de/i.test(line)) return undefined;
  for (const read of LINE_READERS) {
    const result = read(line);
    if (result) return result;
  }
  return undefined;
}
