import { type Board, objectAt } from './board.ts';
import type { Aim, ZombieKind } from './definitions.ts';
import { type Cell, type Direction, nearestOf, sameCell } from './grid.ts';
import type { Rules } from './rules.ts';

export const MAX_ZOMBIES = 9;

export interface Alien {
  cell: Cell;
  life: number;
  /** The life that it started with: what a full bar stands for. */
  startLife: number;
  /** The most life that healing can give. It is infinite unless a mode says otherwise. */
  maxLife: number;
  /** Between moves it is 0, unless a mode lets the Alien keep some. */
  attack: number;
  /** How many arrows it may switch this turn. Infinite unless a mode says otherwise. */
  energy: number;
  /** The shield absorbs this much damage before any life is lost. */
  shield: number;
  /** What it has picked up towards its objective. */
  cargo: number;
  /** How many more arrows it must take before its power is ready. */
  recharge: number;
}

/** What a zombie has announced for its next turn. */
export interface Intent {
  readonly path: readonly Cell[];
  readonly facing: Direction;
  /** Where it will make a zombie appear. */
  readonly target: Cell | undefined;
  readonly text: string;
  /** For a boss: the phase that it is in, counted from 0, and the rule of that phase. */
  readonly phase: number;
  readonly rule: string;
  /** The side on which rams do nothing. */
  readonly shieldedSide: Direction | undefined;
}

export interface Zombie {
  readonly digit: number;
  readonly kind: ZombieKind;
  /** Where it stands, or where it fell. */
  cell: Cell;
  life: number;
  startLife: number;
  attack: number;
  range: number;
  intent: Intent | undefined;
  /** It loses its next turn. */
  isFrozen: boolean;
  /** Set on a boss that lost its last turn, because a boss cannot be frozen twice in a row. */
  wasFrozen: boolean;
  /** It was summoned, or raised from the dead, during the battle. */
  isSummoned: boolean;
}

/** An arrow that the player has turned this turn, and where it pointed before. */
export interface SwitchedArrow {
  readonly cell: Cell;
  readonly from: Direction;
}

/** The power as the player has aimed it this turn. */
export interface ArmedPower extends Aim {
  /** How many switches had been made by then, so that `undo` goes back in order. */
  readonly switchesBefore: number;
}

/** All that the player can see. Only a `Turn` changes one, and only its own copy. */
export interface Position {
  readonly rules: Rules;
  /** The cell under a character is always empty. */
  readonly board: Board;
  readonly alien: Alien;
  /** Sorted by digit. Defeated zombies stay in the list. */
  readonly zombies: readonly Zombie[];
  readonly switched: readonly SwitchedArrow[];
  readonly armed: ArmedPower | undefined;
  /** Counted from 1. */
  readonly turnNumber: number;
}

export function makeAlien(cell: Cell, life: number): Alien {
  return {
    cell,
    life,
    startLife: life,
    maxLife: Infinity,
    attack: 0,
    energy: Infinity,
    shield: 0,
    cargo: 0,
    recharge: 0,
  };
}

export type ZombieAttributes = Pick<Zombie, 'digit' | 'life' | 'attack' | 'range'>;

export function makeZombie(kind: ZombieKind, cell: Cell, attributes: ZombieAttributes): Zombie {
  const { digit, life, attack, range } = attributes;
  return {
    digit,
    kind,
    cell,
    life,
    startLife: life,
    attack,
    range,
    intent: undefined,
    isFrozen: false,
    wasFrozen: false,
    isSummoned: false,
  };
}

export function makePosition(
  rules: Rules,
  board: Board,
  alien: Alien,
  zombies: readonly Zombie[],
  turnNumber = 1,
): Position {
  const position = { rules, board, alien, zombies, switched: [], armed: undefined, turnNumber };
  announceIntents(position);
  return position;
}

/**
 * Gives an intent to every zombie whose kind announces its turns. No two claim the same cell, so
 * only the Alien can get in the way. Intents follow from the position, whichever way its arrows
 * point, so a save need not hold them.
 */
export function announceIntents(position: Position): void {
  const claimed: Cell[] = [];
  for (const zombie of position.zombies) {
    zombie.intent = isAlive(zombie) ? zombie.kind.intend?.(position, zombie, claimed) : undefined;
    claimed.push(...(zombie.intent?.path ?? []));
    if (zombie.intent?.target) claimed.push(zombie.intent.target);
  }
}

export function isAlive(character: { readonly life: number }): boolean {
  return character.life > 0;
}

export function zombieAt(position: Position, cell: Cell): Zombie | undefined {
  for (const zombie of position.zombies) {
    if (isAlive(zombie) && sameCell(zombie.cell, cell)) return zombie;
  }
  return undefined;
}

export function zombieWithDigit(position: Position, digit: number): Zombie | undefined {
  return position.zombies.find((zombie) => zombie.digit === digit);
}

export function zombiesNearest(position: Position, cell: Cell): Zombie[] {
  return nearestOf(position.zombies.filter(isAlive), cell);
}

/** On the board, and holding no character. */
export function isVacant(position: Position, cell: Cell): boolean {
  return (
    objectAt(position.board, cell) !== undefined &&
    !sameCell(position.alien.cell, cell) &&
    !zombieAt(position, cell)
  );
}

/** Vacant, and without anything that a zombie would walk around. */
export function isWalkable(position: Position, cell: Cell): boolean {
  const object = objectAt(position.board, cell);
  return isVacant(position, cell) && !object?.isSolid && !object?.isAvoided;
}

/** How a board, or a whole match, has ended. */
export type Outcome = 'victory' | 'defeat';

export function outcomeOf(position: Position): Outcome | undefined {
  if (!isAlive(position.alien)) return 'defeat';
  return position.rules.objective.isWon(position) ? 'victory' : undefined;
}
