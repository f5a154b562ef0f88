import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(names, folders = []) {
  const places = [...folders, ...process.env.PATH.split(delimiter)];
  return names.flatMap((name) => places.map((place) => join(place, name))).find(existsSync);
}
