import type { Forecast } from '../../solver/forecast.ts';
import type { Tone } from '../frontend.ts';

/** One line of an account: a source of attack, a blow, or a wound. */
export interface AccountEntry {
  readonly label: string;
  readonly amount: string;
  readonly tone: Tone;
}

/** Where a move's attack and damage come from, with like things added up. Where luck has a say, only what is sure. */
export function accountOf({ events, route }: Forecast, namesZombies = true): AccountEntry[] {
  const sums = new Map<
    string,
    { label: string; count: number; total: number; sign: string; tone: Tone }
  >();
  const add = (label: string, amount: number, sign: string, tone: Tone): void => {
    const { count = 0, total = 0 } = sums.get(sign + label) ?? {};
    sums.set(sign + label, { label, count: count + 1, total: total + amount, sign, tone });
  };
  for (const event of events ?? route) {
    if (event.type === 'gain') {
      add(
        event.stat === 'attack' || event.stat === event.cause.id
          ? event.cause.name
          : `${event.cause.name}: ${event.stat}`,
        event.amount,
        '+',
        event.stat === 'attack' ? 'attack' : 'good',
      );
    } else if (event.type === 'hit' && (event.damage > 0 || !event.cause)) {
      const target = namesZombies ? ` on zombie ${event.digit}` : ' damage';
      add(`${event.cause?.name ?? 'Ram'}${target}`, event.damage, '', 'accent');
    } else if (event.type === 'wound' && event.damage > 0) {
      add(
        `${typeof event.by === 'number' ? `Zombie ${event.by}` : event.by.name} on you`,
        event.damage,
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

/** In fewer lines, with the same sums: the smallest sources of attack share one, and then the smallest blows. */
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
