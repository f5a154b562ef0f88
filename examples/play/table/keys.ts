import type { Direction } from '../moves/undo-history.js';

export interface Controls {
  moveSelection(rows: number, columns: number): void;
  enter(digit: number, asNote: boolean): void;
  erase(): void;
  step(direction: Direction): void;
  toggleNotes(): void;
  fillNotes(): void;
  restart(): void;
  hint(): void;
  closeHint(): void;
}

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What a key does, if anything. */
export function actionFor(
  { key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  controls: Controls,
): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey || altKey) {
    if (altKey || !['y', 'z'].includes(letter)) return undefined;
    return () => controls.step(letter === 'y' || shiftKey ? 'redo' : 'undo');
  }
  const arrow = ARROWS[key];
  if (arrow) return () => controls.moveSelection(...arrow);
  // Some keyboards need Shift for the digit itself, so it makes a note only where it gave another character.
  if (/^[1-9]$/.test(key)) return () => controls.enter(Number(key), false);
  if (shiftKey && /^Digit[1-9]$/.test(code)) return () => controls.enter(Number(code.at(-1)), true);
  if (['Backspace', 'Delete', '0'].includes(key)) return () => controls.erase();
  if (key === 'Escape') return () => controls.closeHint();
  if (letter === 'n') return () => controls.toggleNotes();
  return letter === 'h' ? () => controls.hint() : undefined;
}
