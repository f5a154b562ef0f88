import { CLASSIC, type Rules } from '../core/rules/rules.js';
import { digitLabels } from './digit-labels.js';
import type { Drawing, Shape } from './drawing.js';
import { drawGrid, tagRegions } from './grid.js';
import { KIND_DRAWINGS } from './kinds/kinds.js';
import { CELL_SIDE, moveShape } from './shapes.js';
import { Sheet } from './sheet.js';

/** Room for the outer half of the border. */
const PADDING = 2;

export interface RulesDrawing extends Drawing {
  /** How many of the first shapes are shading. A cell's highlight goes after those, and under the rest. */
  readonly shadingCount: number;
}

const drawn = new WeakMap<Rules, RulesDrawing>();

function stateBasics(rules: Rules): string {
  const { size, boxHeight, regions } = rules;
  const last = digitLabels(rules)(size);
  const digits = last === String(size) ? `1 to ${size}` : `1 to 9 and ${size > 10 ? 'A to ' : ''}${last}`;
  const units = regions.every((region) => region === null)
    ? 'row and column'
    : `row, column and ${boxHeight === null ? 'outlined region' : 'box'}`;
  return `Put ${digits} once in each ${units}.`;
}

function draw(rules: Rules): RulesDrawing {
  const sheet = new Sheet(rules);
  const legend = rules === CLASSIC ? [] : [stateBasics(rules), ...tagRegions(sheet)];
  for (const [kind, drawing] of Object.entries(KIND_DRAWINGS)) {
    const constraints = rules.constraints.filter((constraint) => constraint.kind === kind);
    if (constraints.length === 0) continue;
    drawing.draw?.(sheet, constraints);
    legend.push(typeof drawing.legend === 'string' ? drawing.legend : drawing.legend(sheet, constraints));
  }
  const { left, top, right, bottom } = sheet.bounds;
  const side = Math.ceil(Math.max(right - left, bottom - top)) + 2 * PADDING;
  const origin = { x: Math.round((side - left - right) / 2), y: Math.round((side - top - bottom) / 2) };
  const layers: Shape[][] = [sheet.shading, sheet.lines, drawGrid(rules), sheet.marks, sheet.labels, sheet.drawTags()];
  return {
    side,
    grid: { ...origin, cellSide: CELL_SIDE },
    description: `Sudoku grid of ${rules.size} by ${rules.size} cells`,
    legend: [...legend, ...sheet.remarks],
    shapes: layers.flat().map((shape) => moveShape(shape, origin)),
    shadingCount: sheet.shading.length,
  };
}

/** The grid and every constraint, without digits. */
export function drawRules(rules: Rules): RulesDrawing {
  const drawing = drawn.get(rules) ?? draw(rules);
  drawn.set(rules, drawing);
  return drawing;
}
