import { useLayoutEffect, useState, type ReactNode, type RefObject } from 'react';
import type { Notes } from '../../../src/core/play.js';
import { cellOf } from '../board/from-api.js';
import type { CandidateFragment, LinkFragment } from '../generated/operations.js';

// Lengths are in cells, so the picture scales with the grid.
const HEAD = 'M0 0L-.17 .075V-.075Z';
/** Arrows curve, so that those along one line stay apart, and one within a cell has room for its head. */
const LEAST_BEND = 0.4;
const BEND_PER_CELL = 0.12;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Circle extends Point {
  readonly radius: number;
}

interface Arrow {
  readonly from: Circle;
  readonly to: Circle;
  readonly places: boolean;
}

/** A note's place depends on the board's size, the cell's clues and its other notes, so it is read from the page. */
function measure(grid: HTMLElement, size: number, links: readonly LinkFragment[]): Arrow[] {
  const cells = grid.querySelectorAll('[role=gridcell]');
  const { left, top, width: gridWidth } = grid.getBoundingClientRect();
  const scale = size / gridWidth;
  function circleAround({ cell, value }: CandidateFragment): Circle {
    const element = cells[cellOf(cell, size)];
    const { x, y, width, height } = (
      element.querySelector(`[data-digit="${value}"]`) ?? element
    ).getBoundingClientRect();
    return {
      x: (x + width / 2 - left) * scale,
      y: (y + height / 2 - top) * scale,
      radius: 0.58 * Math.max(width, height) * scale,
    };
  }
  return links.map(({ from, to, places }) => ({ from: circleAround(from), to: circleAround(to), places }));
}

function edgeOf({ x, y, radius }: Circle, towards: Point): Point & { angle: number } {
  const angle = Math.atan2(towards.y - y, towards.x - x);
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), angle };
}

/** The control point of the curve, on the side that is nearer the grid's centre, so that it stays on the grid. */
function bendOf({ from, to }: Arrow, size: number): Point {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const across = { x: to.y - from.y, y: from.x - to.x };
  const side = across.x * (size / 2 - middle.x) + across.y * (size / 2 - middle.y) < 0 ? -1 : 1;
  const bend = side * Math.max(BEND_PER_CELL, LEAST_BEND / Math.hypot(across.x, across.y));
  return { x: middle.x + bend * across.x, y: middle.y + bend * across.y };
}

function LinkArrow({ arrow, size }: { arrow: Arrow; size: number }): ReactNode {
  const { from, to, places } = arrow;
  const bend = bendOf(arrow, size);
  const [start, end] = [edgeOf(from, bend), edgeOf(to, bend)];
  return (
    <g className={places ? 'places' : 'rules-out'}>
      <circle className={places ? undefined : 'placed'} cx={from.x} cy={from.y} r={from.radius} />
      <circle className={places ? 'placed' : undefined} cx={to.x} cy={to.y} r={to.radius} />
      <path className="shaft" d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} />
      <path d={HEAD} transform={`translate(${end.x} ${end.y}) rotate(${180 + (end.angle * 180) / Math.PI})`} />
    </g>
  );
}

interface Props {
  readonly grid: RefObject<HTMLElement | null>;
  readonly size: number;
  readonly links: readonly LinkFragment[];
  /** The last link to draw. */
  readonly current: number;
  /** On a large board, a new note moves the others in its cell. */
  readonly notes: Notes;
}

/** A chain's links so far, as arrows between candidates. The hint panel gives a screen reader the same in words. */
export function ChainArrows({ grid, size, links, current, notes }: Props): ReactNode {
  const [arrows, setArrows] = useState<readonly Arrow[]>([]);
  useLayoutEffect(() => {
    if (grid.current) setArrows(measure(grid.current, size, links));
  }, [grid, size, links, notes]);
  return (
    <svg className="chain" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {arrows.slice(0, current + 1).map((arrow, at) => (
        <LinkArrow key={at} arrow={arrow} size={size} />
      ))}
    </svg>
  );
}
