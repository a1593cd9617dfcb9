import { useState } from 'react';
import type { Cell, Direction } from '../../engine/grid.ts';
import type { Zombie } from '../../engine/position.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { atDeparture, isAlive, zombieAt } from '../../flow/queries.ts';
import { type Binding, bind } from '../input/keymap.ts';

interface Pointing {
  /** The zombie whose threat alone is shown. */
  readonly zombie: Zombie | undefined;
  /** Its cell, if a key has chosen it. */
  readonly focus: Cell | undefined;
  readonly bindings: readonly Binding[];
}

/** A zombie is pointed at by the mouse, by `look`, or by a key until the plan changes. */
export function usePointedZombie(
  { position, lookedAt }: BoardScene,
  aim: Direction | undefined,
  hovered: Cell | undefined,
): Pointing {
  const [choice, setChoice] = useState({ position, aim, index: -1 });
  const index = choice.position === position && choice.aim === aim ? choice.index : -1;
  const shown = atDeparture(position);
  const zombies = position.rules.zombiesAct ? shown.zombies.filter(isAlive) : [];
  const focus = zombies[index]?.cell;
  const under = (cell: Cell | undefined): Zombie | undefined => cell && zombieAt(shown, cell);
  // After the last zombie comes none.
  const next = (): void =>
    setChoice({ position, aim, index: index + 1 < zombies.length ? index + 1 : -1 });
  return {
    zombie: zombies.length > 0 ? (under(hovered) ?? under(focus) ?? under(lookedAt)) : undefined,
    focus,
    bindings: zombies.length > 0 ? [bind('pointAtZombie', next)] : [],
  };
}
