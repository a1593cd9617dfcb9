import type { Definition } from './definitions.ts';
import type { Stat } from './events.ts';
import { isAlive, type Zombie } from './position.ts';
import type { Turn } from './turn.ts';

export function gain(turn: Turn, stat: Stat, wanted: number, cause: Definition): void {
  const { alien } = turn.position;
  const amount = stat === 'life' ? Math.min(wanted, alien.maxLife - alien.life) : wanted;
  if (amount <= 0 || !isAlive(alien)) return;
  alien[stat] += amount;
  turn.emit({ type: 'gain', stat, amount, cause });
}

/** Deals a blow to a zombie. Without a cause, it is the Alien's ram. */
export function hit(turn: Turn, zombie: Zombie, force: number, cause?: Definition): void {
  if (!isAlive(zombie) || turn.isOver) return;
  const { digit, cell, kind } = zombie;
  const damage = kind.resists?.(turn, zombie, cause, force)
    ? 0
    : Math.min(force, zombie.life - (kind.lifeFloor?.(zombie) ?? 0));
  zombie.life -= damage;
  // A reaction to the hit may deal further blows, so settle now whether this one was fatal.
  const isFatal = !isAlive(zombie);
  turn.emit({ type: 'hit', digit, cell, force, damage, cause });
  if (!isFatal) return;
  turn.emit({ type: 'defeat', digit, cell });
  if (!turn.isOver) kind.onDefeat?.(turn, zombie);
}

/** Hurts the Alien. `by` is a zombie's digit, or whatever else did it. */
export function wound(turn: Turn, force: number, by: number | Definition): void {
  if (turn.isOver) return;
  const { alien } = turn.position;
  const absorbed = Math.min(force, alien.shield);
  const damage = Math.min(force - absorbed, alien.life);
  alien.shield -= absorbed;
  alien.life -= damage;
  turn.emit({ type: 'wound', by, damage, absorbed });
}
