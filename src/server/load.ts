import { LIMITS } from '../limits.js';
import { busy } from '../refusal.js';

/** Below this, a request is not counted, so that small ones are served whatever the large ones do. */
const SMALL = 50_000;

/** Bounds the memory of the large requests that are under way at once, by their cost. */
export class Load {
  #total = 0;

  /** One request's share. `add` refuses what there is no room for. */
  share(): Share {
    let points = 0;
    let counted = 0;
    return {
      add: (more) => {
        points += more;
        if (points < SMALL) return;
        if (this.#total + points - counted > LIMITS.costAtOnce)
          throw busy('The server has too many large requests under way');
        this.#total += points - counted;
        counted = points;
      },
      release: () => {
        this.#total -= counted;
        counted = 0;
        // A client may leave before its operation is priced, and nothing would release that.
        points = -Infinity;
      },
    };
  }
}

export interface Share {
  add(points: number): void;
  release(): void;
}
