import type { ReactNode } from 'react';
import { list } from '../../../src/core/constraints/words.js';
import type { LinkFragment } from '../generated/operations.js';
import { endsOf, type End } from './link-ends.js';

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

function say({ cells, value, isPlaced }: End): string {
  const names = cells.map(({ name }) => name);
  return isPlaced
    ? `${list(names, 'or')} is ${value}`
    : `${list(names)} ${names.length > 1 ? 'are' : 'is'} not ${value}`;
}

/** A link whose start no earlier link has led to begins with an assumption. */
function describe(links: readonly LinkFragment[], current: number): string {
  const [cause, effect] = endsOf(links[current]).map(say);
  const isKnown = links.slice(0, current).some((earlier) => say(endsOf(earlier)[1]) === cause);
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
