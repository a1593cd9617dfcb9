// How a round's summary speaks of zombies. One zombie always goes by its name, at every length.

import type { GameEvent } from '../../engine/events.ts';
import type { Position } from '../../engine/position.ts';
import { zombieName } from './narration.ts';
import { listWith } from './phrases.ts';
import { isTerse, type Length } from './round-lengths.ts';

/** A count is spelled out, because a digit beside "zombie" would be read as a name. */
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const OUT_OF_REACH = 'cannot reach you';

/** Zombies that did the same, with the verb for one of them and for several. */
export type Group = readonly [digits: readonly number[], one: string, many: string];

/** A clause for each group that has a zombie, as in "Hunter 2 falls" or "two zombies fall". */
export function clausesOf(groups: readonly Group[], position: Position, length: Length): string[] {
  return groups
    .filter(([digits]) => digits.length > 0)
    .map(([digits, one, many]) => {
      const names = digits.toSorted().map((digit) => zombieName(position, digit));
      if (names.length === 1) return `${names[0]} ${one}`;
      return `${isTerse(length) ? `${COUNTS[names.length]} zombies` : listWith('and', names)} ${many}`;
    });
}

/** What one zombie did in its turn. */
interface Deeds {
  readonly digit: number;
  readonly steps: readonly string[];
  /** Missing if it did not reach the Alien. */
  readonly damage: number | undefined;
  readonly hasMissed: boolean;
  readonly effects: readonly string[];
}

/** What the zombies did after the Alien stopped. */
export function zombieTurns(
  { reply, end }: { reply: readonly GameEvent[]; end: Position },
  length: Length,
): string[] {
  const all = end.zombies.map(({ digit }) => deedsOf(digit, reply));
  if (length === 'full') return all.map((deeds) => sentenceOf(deeds, end));
  const digitsOf = (did: (deeds: Deeds) => boolean): number[] =>
    all.filter(did).map(({ digit }) => digit);
  const wounds = all.reduce((sum, { damage = 0 }) => sum + damage, 0);
  const groups: Group[] = [
    [digitsOf(({ damage }) => Boolean(damage)), `hits you for ${wounds}`, `hit you for ${wounds}`],
    [digitsOf(({ damage }) => damage === 0), 'hits your shield', 'hit your shield'],
    [digitsOf(({ hasMissed }) => hasMissed), OUT_OF_REACH, OUT_OF_REACH],
  ];
  const strikes = clausesOf(groups, end, length);
  if (length === 'bare' || length === 'least') return strikes.slice(0, 1);
  return [
    ...strikes,
    ...all.flatMap(({ digit, effects }) =>
      effects.length > 0 ? `${zombieName(end, digit)} ${listWith('and', effects)}` : [],
    ),
  ];
}

function deedsOf(digit: number, reply: readonly GameEvent[]): Deeds {
  const own = reply.filter(
    (event) => (event.type === 'wound' ? event.by : 'digit' in event && event.digit) === digit,
  );
  return {
    digit,
    steps: own.flatMap((event) =>
      event.type === 'walk' && !event.isShoved ? event.direction : [],
    ),
    damage: own.find((event) => event.type === 'wound')?.damage,
    hasMissed: own.some(({ type }) => type === 'miss'),
    effects: own.flatMap((event) => (event.type === 'effect' ? event.text : [])),
  };
}

/** It is empty for a zombie that did nothing. */
function sentenceOf({ digit, steps, damage, hasMissed, effects }: Deeds, end: Position): string {
  const walk = steps.length > 1 ? `takes ${steps.length} steps` : steps[0] && `steps ${steps[0]}`;
  const hit = damage ? `hits you for ${damage}` : damage === 0 && 'hits your shield';
  const parts = [walk, hit, ...effects].filter((part): part is string => Boolean(part));
  const miss = hasMissed && `${parts.length > 0 ? 'but ' : ''}${OUT_OF_REACH}`;
  const deeds = [listWith('and', parts), miss].filter(Boolean).join(', ');
  return deeds && `${zombieName(end, digit)} ${deeds}`;
}
