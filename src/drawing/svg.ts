import type { Circle, Color, Drawing, Lines, Texts } from './draw-board.js';

const COLORS: Readonly<Record<Color, string>> = { black: '#000', grey: '#555', red: '#b00', pink: '#fdd' };

const escapeText = (text: string): string => text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

function writeCircle({ x, y, radius, fill, stroke, strokeWidth }: Circle): string {
  const paint = `fill="${COLORS[fill]}" stroke="${COLORS[stroke]}" stroke-width="${strokeWidth}"`;
  return `<circle cx="${x}" cy="${y}" r="${radius}" ${paint}/>`;
}

function writeLines({ color, width, segments }: Lines): string {
  const path = segments.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('');
  return `<path d="${path}" stroke="${COLORS[color]}" stroke-width="${width}" stroke-linecap="square"/>`;
}

function writeTexts({ color, size, bold, items }: Texts): string {
  const texts = items.map(({ x, y, text }) => `<text x="${x}" y="${y}">${escapeText(text)}</text>`).join('');
  return `<g fill="${COLORS[color]}" font-size="${size}" font-weight="${bold ? 'bold' : 'normal'}">${texts}</g>`;
}

/** It has no ids or style sheet, so that several can be put in one page. */
export function toSvg({ side, description, circles, lines, texts }: Drawing): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 ${side} ${side}"`,
    ' role="img" font-family="sans-serif" text-anchor="middle">',
    `<title>${escapeText(description)}</title>`,
    `<rect width="${side}" height="${side}" fill="#fff"/>`,
    ...circles.map(writeCircle),
    ...lines.map(writeLines),
    ...texts.map(writeTexts),
    '</svg>',
  ].join('');
}
