import type { GameEvent } from '../../engine/events.ts';
import type { Forecast } from '../../solver/forecast.ts';
import type { Tone } from '../frontend.ts';
import { memoized, weaklyMemoized } from '../memoized.ts';

/** One line of an account: a source of attack, a blow, or a wound. */
export interface AccountEntry {
  readonly label: string;
  readonly amount: string;
  readonly tone: Tone;
}

type Counted = Extract<GameEvent, { type: 'gain' | 'hit' | 'wound' }>;

/** A group of events with the same source and target: the first one, their count and their sum. */
interface LikeEvents {
  readonly event: Counted;
  count: number;
  total: number;
}

/** Lists where a move's attack and damage come from. If luck plays a part, only what is certain. */
export function accountOf(forecast: Forecast, namesZombies = true): AccountEntry[] {
  const sums = new Map<
    string,
    { label: string; count: number; total: number; sign: string; tone: Tone }
  >();
  for (const { event, ...like } of likeEventsOf(forecast)) {
    const add = (label: string, sign: string, tone: Tone): void => {
      const { count = 0, total = 0 } = sums.get(sign + label) ?? {};
      sums.set(sign + label, {
        label,
        count: count + like.count,
        total: total + like.total,
        sign,
        tone,
      });
    };
    if (event.type === 'gain') {
      add(
        event.stat === 'attack' || event.stat === event.cause.id
          ? event.cause.name
          : `${event.cause.name}: ${event.stat}`,
        '+',
        event.stat === 'attack' ? 'attack' : 'good',
      );
    } else if (event.type === 'hit') {
      const target = namesZombies ? ` on zombie ${event.digit}` : ' damage';
      add(`${event.cause?.name ?? 'Ram'}${target}`, '', 'accent');
    } else {
      add(
        `${typeof event.by === 'number' ? `Zombie ${event.by}` : event.by.name} on you`,
        '-',
        'bad',
      );
    }
  }
  return [...sums.values()].map(({ label, count, total, sign, tone }) => ({
    label: count > 1 ? `${label} ×${count}` : label,
    amount: total > 0 ? sign + total : '0',
    tone,
  }));
}

/** Events are grouped once, since a long route has tens of thousands in a few dozen groups. */
const likeEventsOf = weaklyMemoized(({ events, route }: Forecast) => {
  const groups: LikeEvents[] = [];
  const groupOf = memoized((_source: unknown) => new Map<unknown, LikeEvents>());
  const count = (event: Counted, source: unknown, target: unknown, amount: number): void => {
    let group = groupOf(source).get(target);
    if (!group) {
      group = { event, count: 0, total: 0 };
      groupOf(source).set(target, group);
      groups.push(group);
    }
    group.count += 1;
    group.total += amount;
  };
  for (const event of events ?? route) {
    if (event.type === 'gain') count(event, event.cause, event.stat, event.amount);
    else if (event.type === 'hit' && (event.damage > 0 || !event.cause))
      count(event, event.cause, event.digit, event.damage);
    else if (event.type === 'wound' && event.damage > 0)
      count(event, event.by, 'alien', event.damage);
  }
  return groups;
});

/** Fits an account into `height` lines by merging the smallest sources of attack, then of damage. */
export function condensed(
  entries: readonly AccountEntry[],
  height: number,
): readonly AccountEntry[] {
  const merge = (
    all: readonly AccountEntry[],
    tone: Tone,
    label: string,
    sign: string,
  ): readonly AccountEntry[] => {
    const smallest = all
      .filter((entry) => entry.tone === tone)
      .sort((a, b) => Number(a.amount) - Number(b.amount))
      .slice(0, Math.max(0, all.length - height + 1));
    if (smallest.length < 2) return all;
    const amount = sign + smallest.reduce((sum, entry) => sum + Number(entry.amount), 0);
    const last = all.findLast((entry) => smallest.includes(entry));
    return all.flatMap((entry) =>
      entry === last ? { label, amount, tone } : smallest.includes(entry) ? [] : entry,
    );
  };
  return merge(merge(entries, 'attack', 'Other attack', '+'), 'accent', 'Other damage', '');
}
