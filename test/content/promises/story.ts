import { expect } from 'vitest';
import { dismissSummoned } from '../../../source/content/zombies/specials.ts';
import { distance } from '../../../source/engine/grid.ts';
import { isAlive } from '../../../source/engine/position.ts';

const MOTIONS = ['slide', 'border', 'bump', 'repel'];
/** No multiplier adds more at one time. */
const MOST_MULTIPLIED = 1000;

/**
 * A turn as one card has seen it. Each event has the position `at` it. A hit has the `parts` that
 * were added to it, by their ids, and the `base` that it had without them.
 */
export function storyOf(card, before, turn) {
  let parts = {};
  const events = turn.steps.map(({ event, position }, index) => {
    const told = { ...event, at: position, index };
    if (event.type === 'boost') parts[event.cause.id] = event.amount;
    if (event.type !== 'hit') return told;
    const hit = { ...told, parts, base: event.force - sum(Object.values(parts)) };
    parts = {};
    return hit;
  });
  const of = (type) => events.filter((event) => event.type === type);
  const isOwn = ({ cause, by }) => (cause ?? by)?.id === card.id;
  const ownGains = (stat) => of('gain').filter((gain) => isOwn(gain) && gain.stat === stat);
  const [stop] = of('stop');
  const takes = (test) => of('take').filter(({ object }) => test(object));
  const next = ({ index }) => events.slice(index + 1).find(({ type }) => MOTIONS.includes(type));
  // A zombie that falls may do so before a blow reaches it.
  const lasts = ([digit]) => !of('defeat').some((fall) => fall.digit === digit);
  const living = ({ at }) => at.zombies.filter(isAlive);

  return {
    before,
    after: turn.position,
    events,
    of,
    stop,
    living,
    next,
    takes,
    slides: of('slide'),
    arrows: takes(({ points }) => points),
    pods: takes(({ id }) => id === 'pod'),
    rams: of('hit').filter(({ cause }) => !cause),
    near: (event, cell, steps) =>
      living(event).filter((zombie) => distance(zombie.cell, cell) <= steps),

    /** The card has given just these amounts. */
    gives(amounts, stat = 'attack') {
      expect(ownGains(stat).map(({ amount }) => amount)).toEqual(amounts.filter(Boolean));
    },
    /** It has added a share of the attack at each of these events, if there was any attack. */
    multiplies(causes, percent) {
      const gains = ownGains('attack');
      expect(gains.length).toBeGreaterThanOrEqual(
        causes.filter(({ at }) => at.alien.attack).length,
      );
      expect(gains.length).toBeLessThanOrEqual(causes.length);
      for (const { amount, at } of gains)
        expect(amount).toBe(Math.min(share(at.alien.attack - amount, percent), MOST_MULTIPLIED));
    },
    /** It has cost just this life, whatever the shield. */
    costs(amounts) {
      expect(of('wound').flatMap((wound) => (isOwn(wound) ? wound.damage : []))).toEqual(amounts);
    },
    /** It has dealt just these blows, each given as its targets and its force. */
    deals(blows) {
      const due = blows.flatMap(([targets, force]) =>
        force > 0 ? targets.map(({ digit }) => [digit, force]) : [],
      );
      const dealt = of('hit').flatMap((hit) => (isOwn(hit) ? [[hit.digit, hit.base]] : []));
      expect(dealt.filter(lasts).sort()).toEqual(due.filter(lasts).sort());
    },
    /** It has added just this to each blow. */
    boosts(partOf) {
      const hits = of('hit').filter((hit) => !isFinishing(hit));
      expect(hits.map((hit) => hit.parts[card.id] ?? 0)).toEqual(
        hits.map((hit) => partOf(hit) || 0),
      );
    },
    /** After each of these obstacles, the Alien has gone on in the way that `ways` gives. */
    turns(obstacles, ways) {
      expect(obstacles.map((event) => next(event)?.direction)).toEqual(
        obstacles.map(({ direction }) => ways[direction]),
      );
    },
    /** The zombies are frozen when the move ends, unless they have fallen or cannot be. */
    freezes(zombies) {
      const digits = zombies.map(({ digit }) => digit);
      const free = living(stop).filter(({ isFrozen, wasFrozen }) => !isFrozen && !wasFrozen);
      expect(free.map(({ digit }) => digit).filter((digit) => digits.includes(digit))).toEqual([]);
    },
  };
}

/** A blow that only takes what life is left. Nothing adds to it. */
function isFinishing(hit) {
  const { isSummoned, life } = zombieOf(hit);
  return (
    hit.cause?.id === 'reaper' ||
    (hit.cause?.onDefeat === dismissSummoned && isSummoned && life === 0)
  );
}

export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
export const share = (value, percent) => Math.floor((value * percent) / 100);
/** An amount for each of some events. */
export const each = (events, amount) => events.map(() => amount);
/** The zombie that an event names, as it was then. */
export const zombieOf = ({ at, digit }) => at.zombies.find((zombie) => zombie.digit === digit);

/** How many slides in a row, at the end of these, went one way. */
export function straight(slides, direction) {
  let count = 0;
  while (slides.at(-1 - count)?.direction === direction) count += 1;
  return count;
}
