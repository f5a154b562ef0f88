import { readBoards } from '../../../src/formats/board-reader.js';
import { isProblem, type Found } from '../../../src/formats/reading.js';

/** What an import would find beside the board in this text: its title, and what was left unread. */
export function readPasted(text: string): Pick<Found, 'name' | 'warning'> {
  const reading = [...readBoards(text, {})].flat().at(0);
  return reading && !isProblem(reading) ? reading : {};
}
