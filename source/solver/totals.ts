import type { GameEvent } from '../engine/events.ts';

/** What the events of a turn add up to. */
export interface Totals {
  /** The damage to each zombie that was hit, by its digit. */
  readonly damage: ReadonlyMap<number, number>;
  readonly fallen: ReadonlySet<number>;
  readonly healing: number;
  readonly wounds: number;
}

export function totalsOf({ events }: { readonly events: readonly GameEvent[] }): Totals {
  const damage = new Map<number, number>();
  const fallen = new Set<number>();
  let healing = 0;
  let wounds = 0;
  for (const event of events) {
    switch (event.type) {
      case 'hit':
        damage.set(event.digit, (damage.get(event.digit) ?? 0) + event.damage);
        break;
      case 'defeat':
        fallen.add(event.digit);
        break;
      case 'gain':
        if (event.stat === 'life') healing += event.amount;
        break;
      case 'wound':
        wounds += event.damage;
        break;
    }
  }
  return { damage, fallen, healing, wounds };
}
