import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyOf, lastSlot, usedSlots, withNewMove, withStep } from '../../src/core/history.js';

test('the ring buffer holds the same moves as a plain list of the last 1,000', () => {
  const actions = fc.array(fc.constantFrom('move', 'move', 'undo', 'redo'), { maxLength: 40 });
  fc.assert(
    fc.property(fc.constantFrom(0, 990, 1000), actions, (start, steps) => {
      const ring = Array.from({ length: start }, (_, move) => move);
      let [history, done, undone, made] = [historyOf(start, 0), [...ring], [], start];
      for (const step of steps) {
        if (step === 'move') {
          ring[history.nextSlot] = made;
          [history, done, undone] = [withNewMove(history), [...done, made++].slice(-1000), []];
        } else if (step === 'undo' && done.length > 0) {
          expect(ring[lastSlot(history)]).toBe(done.at(-1));
          history = withStep(history, -1);
          undone.unshift(done.pop());
        } else if (step === 'redo' && undone.length > 0) {
          expect(ring[history.nextSlot]).toBe(undone[0]);
          history = withStep(history, 1);
          done.push(undone.shift());
        }
      }
      expect(
        usedSlots(history)
          .map((slot) => ring[slot])
          .join(),
      ).toBe([...done, ...undone].join());
    }),
  );
});
