import { readBoards } from '../../../src/formats/board-reader.js';
import { isProblem } from '../../../src/formats/reading.js';

/** The name that an import would give the board in this text. */
export function titleOf(text: string): string | undefined {
  const reading = [...readBoards(text)].flat().at(0);
  return reading && !isProblem(reading) ? reading.name : undefined;
}
