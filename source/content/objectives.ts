import { cellsHolding } from '../engine/board.ts';
import { payLife } from '../engine/combat.ts';
import type { Objective } from '../engine/definitions.ts';
import { isAlive, type Position } from '../engine/position.ts';
import { zombiesWithin } from './effects.ts';
import { BEACON } from './objects/terrain.ts';

export const FUEL_NEEDED = 4;
const TURNS_TO_SURVIVE = 4;
const BEACON_DRAIN = 5;

function isBoardClear({ zombies }: Position): boolean {
  return !zombies.some(isAlive);
}

export const DEFEAT_ALL: Objective = {
  id: 'fight',
  name: 'Fight',
  description: 'Defeat every zombie.',
  on: {},
  isWon: isBoardClear,
};

export const HUNT: Objective = {
  id: 'hunt',
  name: 'Hunt',
  description: 'Defeat the marked zombie. The others do not matter.',
  on: {},
  marked: 1,
  isWon: ({ zombies: [quarry] }) => !quarry || !isAlive(quarry),
  remaining: ({ zombies: [quarry] }) => (quarry?.life ?? 0) * 2,
};

export const SURVIVE: Objective = {
  id: 'survive',
  name: 'Siege',
  description: `Survive ${TURNS_TO_SURVIVE} turns against a crowd.`,
  on: {},
  isWon: (position) => position.turnNumber > TURNS_TO_SURVIVE || isBoardClear(position),
};

export const ESCAPE: Objective = {
  id: 'escape',
  name: 'Escape',
  description: `Pick up all ${FUEL_NEEDED} cans of fuel to escape.`,
  on: {},
  isWon: (position) => position.alien.cargo >= FUEL_NEEDED || isBoardClear(position),
  remaining: ({ alien }) => (FUEL_NEEDED - alien.cargo) * 150,
};

export const PROTECT: Objective = {
  id: 'protect',
  name: 'Beacon',
  description: `Defeat every zombie. Each one beside the beacon costs you ${BEACON_DRAIN} life a turn.`,
  on: {},
  isWon: isBoardClear,
  lure: ({ board }) => cellsHolding(board, BEACON, 1)[0],
  afterRound(turn, self) {
    const beacon = PROTECT.lure?.(turn.position);
    const count = beacon ? zombiesWithin(turn, beacon, 1).length : 0;
    if (count > 0) payLife(turn, count * BEACON_DRAIN, self);
  },
};
