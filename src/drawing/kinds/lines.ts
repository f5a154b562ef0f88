// Thermometers, between lines, and the coloured lines.

import { valueOf } from '../../core/constraints/kind.js';
import type { Constraint } from '../../core/rules/rules.js';
import type { Color, Stroke } from '../drawing.js';
import { drawJumps, drawThinRoute, routeOf } from '../route.js';
import { circle, midpoint, patchedLabel, polylines } from '../shapes.js';
import type { Sheet } from '../sheet.js';

/** Small enough to leave the circle around a conflict in view. */
export const BULB_RADIUS = 14.5;

interface LineStyle {
  readonly color: Color;
  /** Its edge shows where one line ends and another of its kind begins. */
  readonly edge: Color;
  readonly width: number;
  /** Along its middle, to tell the kinds apart without colour. */
  readonly pattern?: Stroke;
}

/** Each is narrower than the one before, and drawn after it, so that lines which run together both show. */
export const LINE_STYLES = {
  renban: { color: 'lightPurple', edge: 'purple', width: 14 },
  regionSum: { color: 'lightBlue', edge: 'blue', width: 10, pattern: { color: 'white', width: 3 } },
  palindrome: {
    color: 'lightGrey',
    edge: 'midGrey',
    width: 9,
    pattern: { color: 'white', width: 4.5, dash: [0.1, 7.9] },
  },
  whisper: { color: 'lightGreen', edge: 'green', width: 7, pattern: { color: 'green', width: 1.6, dash: [5, 5] } },
} as const satisfies Record<string, LineStyle>;

export function drawLines(sheet: Sheet, lines: readonly Constraint[], style: LineStyle): void {
  const { color, edge, width, pattern } = style;
  for (const { cells } of lines) {
    const { runs, jumps } = routeOf(sheet, cells);
    sheet.lines.push(
      ...drawJumps(sheet, jumps, edge),
      polylines(runs, { color: edge, width: width + 1.2 }),
      polylines(runs, { color, width }),
    );
    if (pattern) sheet.lines.push(polylines(runs, pattern));
  }
}

/** Where their least differences are not all the same, each line shows its own. */
export const areNumbered = (whispers: readonly Constraint[]): boolean => new Set(whispers.map(valueOf)).size > 1;

export function drawWhispers(sheet: Sheet, whispers: readonly Constraint[]): void {
  drawLines(sheet, whispers, LINE_STYLES.whisper);
  if (!areNumbered(whispers)) return;
  for (const whisper of whispers) {
    const { cells } = whisper;
    const gap = valueOf(whisper);
    const free = cells
      .slice(1)
      .flatMap((cell, at) =>
        sheet.touch(cells[at], cell) ? midpoint(sheet.centerOf(cells[at]), sheet.centerOf(cell)) : [],
      )
      .find((point) => sheet.claim(point) === 0);
    if (free) sheet.labels.push(...patchedLabel(String(gap), free, 11));
    else sheet.remarks.add(`The whisper line through ${sheet.name(cells)} has the number ${gap}.`);
  }
}

export function drawThermometers(sheet: Sheet, thermometers: readonly Constraint[]): void {
  for (const { cells } of thermometers) {
    const { runs, jumps } = routeOf(sheet, cells);
    sheet.lines.push(
      ...drawJumps(sheet, jumps, 'grey'),
      polylines(runs, { color: 'lightGrey', width: 11 }),
      circle(sheet.centerOf(cells[0]), BULB_RADIUS, { fill: 'lightGrey' }),
    );
  }
}

export function drawBetweenLines(sheet: Sheet, lines: readonly Constraint[]): void {
  const color = 'purple';
  for (const { cells } of lines) {
    const route = routeOf(sheet, cells, [BULB_RADIUS, BULB_RADIUS]);
    sheet.lines.push(...drawThinRoute(sheet, route, { color, width: 3 }));
    for (const end of [cells[0], cells[cells.length - 1]])
      sheet.lines.push(circle(sheet.centerOf(end), BULB_RADIUS, { stroke: { color, width: 1.6 } }));
  }
}
