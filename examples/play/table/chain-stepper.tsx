import type { ReactNode } from 'react';
import type { CandidateFragment, LinkFragment } from '../generated/operations.js';

/** The link that a key leads to, if it is one of the keys that follow a chain. */
export function linkForKey(key: string, current: number, count: number): number | undefined {
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: Math.max(0, current - 1),
    ArrowRight: Math.min(count - 1, current + 1),
    Home: 0,
    End: count - 1,
  };
  return count > 0 ? targets[key] : undefined;
}

const say = ({ cell, value }: CandidateFragment, isPlaced: boolean): string =>
  `${cell.name} is ${isPlaced ? '' : 'not '}${value}`;

/** A link whose start no earlier link has led to begins with an assumption. */
function describe(links: readonly LinkFragment[], current: number): string {
  const { from, to, places } = links[current];
  const [cause, effect] = [say(from, !places), say(to, places)];
  const isKnown = links.slice(0, current).some((earlier) => say(earlier.to, earlier.places) === cause);
  return isKnown ? `${cause}, so ${effect}.` : `If ${cause}, ${effect}.`;
}

interface Props {
  readonly links: readonly LinkFragment[];
  readonly current: number;
  readonly onLink: (link: number) => void;
}

/** Says in words what the newest arrow on the grid shows, and moves along the chain. */
export function ChainStepper({ links, current, onLink }: Props): ReactNode {
  const button = (label: string, symbol: string, key: string): ReactNode => {
    const target = linkForKey(key, current, links.length) ?? current;
    return (
      <button
        aria-label={label}
        aria-keyshortcuts={key}
        aria-disabled={target === current}
        onClick={() => onLink(target)}
      >
        {symbol}
      </button>
    );
  };
  return (
    <div role="group" aria-label="Chain" className="chain-stepper">
      {button('Previous link', '‹', 'ArrowLeft')}
      <span aria-live="polite" aria-atomic="true">
        <small>
          Link {current + 1} of {links.length}
        </small>{' '}
        {describe(links, current)}
      </span>
      {button('Next link', '›', 'ArrowRight')}
    </div>
  );
}
