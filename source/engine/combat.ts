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

/**
 * Deals a blow to a zombie. Without a cause, it is the Alien's ram. Every trait adds its part first,
 * and then the blow lands once.
 */
export function hit(turn: Turn, zombie: Zombie, base: number, cause?: Definition): void {
  if (!isAlive(zombie) || turn.isOver) return;
  let force = base;
  for (const trait of turn.position.rules.boosters) {
    const amount =
      trait.boost?.(turn, { zombie, force: trait.boostsLast ? force : base, cause }) ?? 0;
    force += amount;
    if (amount !== 0) turn.emit({ type: 'boost', amount, cause: trait });
  }
  land(turn, zombie, force, cause, zombie.kind.resists?.(turn, zombie, cause, force) === true);
}

/** Takes all the life that a zombie can lose in this move. Nothing resists it, or adds to it. */
export function finish(turn: Turn, zombie: Zombie, cause: Definition): void {
  if (isAlive(zombie) && !turn.isOver) land(turn, zombie, lifeAtStake(zombie), cause, false);
}

/** The life that a zombie can lose in this move: all of it, or for a boss what is left of its phase. */
export function lifeAtStake(zombie: Zombie): number {
  return zombie.life - (zombie.kind.lifeFloor?.(zombie) ?? 0);
}

function land(
  turn: Turn,
  zombie: Zombie,
  force: number,
  cause: Definition | undefined,
  isResisted: boolean,
): void {
  const { digit, cell, kind } = zombie;
  const damage = isResisted ? 0 : Math.min(force, lifeAtStake(zombie));
  zombie.life -= damage;
  // A reaction to the hit may deal further blows, so settle now whether this one was fatal.
  const isFatal = !isAlive(zombie);
  if (!isResisted && !isFatal) turn.surplus += force - damage;
  turn.emit({ type: 'hit', digit, cell, force, damage, cause });
  if (!isFatal) return;
  turn.emit({ type: 'defeat', digit, cell });
  if (!turn.isOver) kind.onDefeat?.(turn, zombie);
}

/** Hurts the Alien. `by` is a zombie's digit, or whatever else did it. */
export function wound(turn: Turn, force: number, by: number | Definition): void {
  hurt(turn, force, Math.min(force, turn.position.alien.shield), by);
}

/** Takes the life that something costs. A shield does not pay it. */
export function payLife(turn: Turn, life: number, cause: Definition): void {
  hurt(turn, life, 0, cause);
}

function hurt(turn: Turn, force: number, absorbed: number, by: number | Definition): void {
  if (turn.isOver) return;
  const { alien } = turn.position;
  const damage = Math.min(force - absorbed, alien.life);
  alien.shield -= absorbed;
  alien.life -= damage;
  turn.emit({ type: 'wound', by, damage, absorbed });
}
