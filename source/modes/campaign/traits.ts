// The rules that hold in every battle of a run.

import { gain, hit, payLife } from '../../engine/combat.ts';
import type { Trait } from '../../engine/definitions.ts';
import { isAlive, zombieWithDigit } from '../../engine/position.ts';
import { standingOn } from '../../engine/zombies.ts';

const LONG_CHAIN = 7;
const MIASMA_STEP = 3;
/** One for each act. They rise more slowly than the zombies' life, so that a good route still deals more. */
const CROSSFIRE_FACTORS = [10, 15, 20];
const SURPLUS_PER_ENERGY = 100;

export const ENERGY: Trait = {
  id: 'energy',
  name: 'Energy',
  description: `A switch costs 1. Earn 1 for a route with ${LONG_CHAIN} arrows, and 1 for each zombie defeated, unless it was summoned.`,
  on: {
    defeat(turn, { digit }, self) {
      if (!turn.isOver && !zombieWithDigit(turn.position, digit)?.isSummoned) {
        gain(turn, 'energy', 1, self);
      }
    },
    take(turn, { object }, self) {
      if (object.points && turn.arrowsTaken === LONG_CHAIN) gain(turn, 'energy', 1, self);
    },
  },
};

/** Makes every battle end, however it is played. */
export function miasma(firstTurn: number): Trait {
  return {
    id: 'miasma',
    name: 'Miasma',
    description: `From turn ${firstTurn} on, each move costs life: ${MIASMA_STEP}, then ${MIASMA_STEP * 2}, and so on.`,
    on: {
      stop(turn, _, self) {
        const turns = turn.position.turnNumber - firstTurn + 1;
        if (turns > 0) payLife(turn, turns * MIASMA_STEP, self);
      },
    },
  };
}

/** A last zombie that is beaten and harmless cannot drag out the battle. */
export const ROUT: Trait = {
  id: 'rout',
  name: 'Rout',
  description:
    'The last zombie flees if it is down to half its life, and spends a turn alone without striking you. A boss or a marked zombie does not.',
  on: {},
  afterRound(turn) {
    const { zombies, rules } = turn.position;
    const [last, other] = zombies.filter(isAlive);
    if (
      !last ||
      other ||
      zombies.length === 1 ||
      last.life > last.startLife / 2 ||
      last.kind.isBoss ||
      last.digit === rules.objective.marked
    )
      return;
    if (
      turn.events.some(
        (event) => event.type === 'defeat' || (event.type === 'wound' && event.by === last.digit),
      )
    )
      return;
    last.life = 0;
    const { digit, cell } = last;
    turn.emit({ type: 'effect', digit, text: 'loses heart, and flees', cells: [cell] });
  },
};

/** Ends a boss battle as soon as the boss falls. */
export const LEADERLESS: Trait = {
  id: 'leaderless',
  name: 'Leaderless',
  description: 'When a boss falls, the other zombies flee.',
  on: {
    defeat(turn, { digit }) {
      if (!zombieWithDigit(turn.position, digit)?.kind.isBoss) return;
      for (const zombie of turn.position.zombies.filter(isAlive)) {
        zombie.life = 0;
        turn.emit({ type: 'effect', digit: zombie.digit, text: 'flees', cells: [zombie.cell] });
      }
    },
  },
};

export function crossfire(act: number): Trait {
  const factor = CROSSFIRE_FACTORS[Math.min(act, CROSSFIRE_FACTORS.length) - 1] as number;
  return {
    id: 'crossfire',
    name: 'Crossfire',
    description: `A zombie that hits you also hits other zombies in its range, for ${factor} times the damage.`,
    on: {
      wound(turn, { by }) {
        const { position } = turn;
        const striker = typeof by === 'number' ? zombieWithDigit(position, by) : undefined;
        if (!striker) return;
        // It has walked already, so the rest of its path adds nothing to its reach.
        const standing = standingOn(striker, striker.cell);
        for (const other of position.zombies) {
          if (other !== striker && striker.kind.threatens(position, standing, other.cell))
            hit(turn, other, striker.attack * factor, striker.kind);
        }
      },
    },
  };
}

export const RECHARGE: Trait = {
  id: 'recharge',
  name: 'Recharge',
  description: 'After you use your power, the arrows that you take in later moves recharge it.',
  on: {
    stop({ position: { alien }, aim, arrowsTaken }) {
      if (!aim) alien.recharge = Math.max(0, alien.recharge - arrowsTaken);
    },
  },
};

export const FOLLOW_THROUGH: Trait = {
  id: 'follow-through',
  name: 'Follow-through',
  description: `One move can end only one phase of a boss. Damage beyond that recharges your power, and each ${SURPLUS_PER_ENERGY} of it earns 1 energy.`,
  on: {},
  afterRound(turn, self) {
    if (turn.surplus > 0) turn.position.alien.recharge = 0;
    gain(turn, 'energy', Math.floor(turn.surplus / SURPLUS_PER_ENERGY), self);
  },
};
