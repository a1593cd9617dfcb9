import { DEFEAT_ALL } from '../../content/objectives.ts';
import { HEALTH, HIDEABLE, POD, ROCK } from '../../content/objects/classic.ts';
import { BOMB, DOUBLER, FROST, MIRRORS, PORTAL, SHIELD } from '../../content/objects/special.ts';
import { WALL } from '../../content/objects/terrain.ts';
import {
  BLOATER,
  HUNTER,
  MUMMY,
  SHAMBLER,
  SPITTER,
  TWISTER,
  WARDEN,
} from '../../content/zombies/kinds.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import type { BoardObject, ZombieKind } from '../../engine/definitions.ts';
import { ARROWS, EMPTY, TRAIL } from '../../engine/objects.ts';
import type { Position } from '../../engine/position.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';

/** For the usual puzzle, which is won in one move. */
export const PUZZLE_RULES = makeRules({
  growth: [],
  underRocks: [[EMPTY, 1]],
  hideable: HIDEABLE,
  objective: DEFEAT_ALL,
  traits: [],
  zombiesAct: false,
  hasDeterministicReply: true,
  tiesGoAgainstPlayer: true,
});

/** Between the two moves, zombies do what they have announced. Nothing grows, and a rock hides nothing. */
const TWO_MOVE_RULES = makeRules({ ...PUZZLE_RULES, hideable: [EMPTY], zombiesAct: true });

export type MoveCount = 1 | 2;

export function puzzleRules(moves: MoveCount): Rules {
  return moves === 2 ? TWO_MOVE_RULES : PUZZLE_RULES;
}

export function movesOf({ rules }: Position): MoveCount {
  return rules.zombiesAct ? 2 : 1;
}

export function isLastMove(position: Position): boolean {
  return position.turnNumber >= movesOf(position);
}

/** What a puzzle may hold. A shared code names them by their places here, so add only at the end. */
export const PUZZLE_OBJECTS: readonly BoardObject[] = [
  ARROWS.up,
  ARROWS.down,
  ARROWS.left,
  ARROWS.right,
  HEALTH,
  POD,
  ROCK,
  TRAIL,
  WALL,
  ...MIRRORS,
  PORTAL,
  BOMB,
  DOUBLER,
  FROST,
  SHIELD,
];
export const PUZZLE_KINDS: readonly ZombieKind[] = [
  SLEEPER,
  BLOATER,
  WARDEN,
  SHAMBLER,
  SPITTER,
  HUNTER,
  TWISTER,
  MUMMY,
];
