import { objectAt } from '../../engine/board.ts';
import { finish } from '../../engine/combat.ts';
import { type Cell, cellsWithin, directionTo } from '../../engine/grid.ts';
import { EMPTY, turnedArrow } from '../../engine/objects.ts';
import {
  isAlive,
  isVacant,
  MAX_ZOMBIES,
  makeZombie,
  type Position,
  type Zombie,
} from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import type { AnnouncingKind, SpecialAction } from './announcing.ts';

const MAX_SUMMONED = 3;
const TWIST_STEPS = 2;

/** Makes a zombie appear beside it each turn, unless the Alien sits on the spot. */
export function summoning(text: string, kindOf: () => AnnouncingKind, life: number): SpecialAction {
  return {
    announce: (position, _, room) =>
      room && freeDigit(position) ? { text, target: room } : undefined,
    perform(turn, summoner) {
      const [digit, kind] = [freeDigit(turn.position), kindOf()];
      const attack = Math.ceil(summoner.attack / 2);
      if (digit)
        summon(turn, summoner, `${text} a ${kind.name}`, (cell) =>
          makeZombie(kind, cell, { digit, life, attack, range: kind.range }),
        );
    },
  };
}

/** Brings back a fallen zombie at half life, or does `otherwise` if none can be raised. */
export function raising(otherwise: SpecialAction): SpecialAction {
  const corpseIn = ({ zombies }: Position): Zombie | undefined =>
    zombies.find((zombie) => !isAlive(zombie) && !zombie.isSummoned && !zombie.kind.isBoss);
  return {
    announce: (position, zombie, room) =>
      room && corpseIn(position)
        ? { text: 'raises', target: room }
        : otherwise.announce(position, zombie, room),
    perform(turn, raiser) {
      const corpse = corpseIn(turn.position);
      if (!corpse) return otherwise.perform(turn, raiser);
      const life = Math.ceil(corpse.startLife / 2);
      summon(turn, raiser, `raises zombie ${corpse.digit}`, (cell) =>
        makeZombie(corpse.kind, cell, { ...corpse, life }),
      );
    },
  };
}

export const TWISTING: SpecialAction = {
  announce: () => ({ text: 'twists' }),
  perform(turn, { digit, cell: from }) {
    const cells = cellsWithin(from, TWIST_STEPS).filter((cell) => {
      const arrow = objectAt(turn.position.board, cell);
      const isTwisted = arrow?.points !== undefined && arrow.points !== directionTo(from, cell);
      if (isTwisted) turn.put(cell, turnedArrow(arrow, directionTo(from, cell)));
      return isTwisted;
    });
    if (cells.length > 0) turn.emit({ type: 'effect', digit, text: 'twists arrows away', cells });
  },
};

/** Defeats the summoned zombies when their summoner falls. */
export function dismissSummoned(turn: Turn, { kind }: Zombie): void {
  for (const zombie of turn.position.zombies) if (zombie.isSummoned) finish(turn, zombie, kind);
}

/** Puts a zombie on the cell that `summoner` announced, if that is still free. */
function summon(turn: Turn, summoner: Zombie, text: string, make: (cell: Cell) => Zombie): void {
  const { position } = turn;
  const cell = summoner.intent?.target;
  if (!cell || !isVacant(position, cell)) return;
  const zombie = { ...make(cell), isSummoned: true };
  const others = position.zombies.filter(({ digit }) => digit !== zombie.digit);
  position.zombies = [...others, zombie].sort((a, b) => a.digit - b.digit);
  turn.put(cell, EMPTY);
  turn.emit({ type: 'effect', digit: summoner.digit, text, cells: [cell] });
}

/** The digit of a summoned zombie that has fallen is used again, which keeps the list of fighters short. */
function freeDigit({ zombies }: Position): number | undefined {
  const summoned = zombies.filter(({ isSummoned }) => isSummoned);
  const next = (zombies.at(-1)?.digit ?? 0) + 1;
  const hasRoom = summoned.length < MAX_SUMMONED && next <= MAX_ZOMBIES;
  return summoned.find((zombie) => !isAlive(zombie))?.digit ?? (hasRoom ? next : undefined);
}
