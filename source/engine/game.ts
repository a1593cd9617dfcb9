import { cellsHolding } from './board.ts';
import { gain } from './combat.ts';
import type { BoardObject } from './definitions.ts';
import type { EventSnapshot } from './events.ts';
import type { Cell, Direction } from './grid.ts';
import { TRAIL } from './objects.ts';
import { announceIntents, type Position } from './position.ts';
import type { Weights } from './random.ts';
import type { Secrets } from './secrets.ts';
import { slide } from './slide.ts';
import { type Picker, Turn } from './turn.ts';
import { playZombieTurn } from './zombies.ts';

/** One board in play: what the player sees, and what is hidden. */
export interface GameState {
  readonly position: Position;
  readonly secrets: Secrets;
}

/** The game after a turn, and how it came about. */
export interface TurnResult {
  readonly game: GameState;
  readonly steps: readonly EventSnapshot[];
}

/**
 * Plays a whole turn and leaves `game` as it was. Luck comes from the secrets, unless the mode
 * brings a `pick` of its own.
 */
export function playTurn(game: GameState, direction: Direction, pick?: Picker): TurnResult {
  const secrets = game.secrets.copy();
  const turn = new Turn(
    game.position,
    pick ?? ((options) => secrets.random.pick(options)),
    secrets,
  );
  slide(turn, direction);
  playZombiePhase(turn);
  const { position, steps } = turn;
  return { game: { position, secrets }, steps };
}

/** All that follows the Alien's move. */
export function playZombiePhase(turn: Turn): void {
  const { position } = turn;
  const { rules } = position;
  if (turn.isOver) return;
  for (const trait of rules.traits) trait.afterMove?.(turn, trait);
  rules.afterMove?.(turn);
  if (rules.zombiesAct) for (const zombie of position.zombies) playZombieTurn(turn, zombie);
  if (turn.isOver) return;
  position.turnNumber += 1;
  if (turn.isOver) turn.emit({ type: 'effect', text: 'has held out' });
  for (const trait of rules.traits) if (!turn.isOver) trait.afterRound?.(turn, trait);
  if (turn.isOver) return;
  rules.afterRound?.(turn);
  for (const [cause, attack] of turn.kept) gain(turn, 'attack', attack, cause);
  // A simulated turn skips this, because intents depend on what has grown, which is secret.
  if (turn.secrets) announceIntents(position);
}

/** Turns every trail into a random object. What grows is secret, so a simulated turn skips this. */
export function refill(turn: Turn): void {
  const cells = growOn(turn, cellsHolding(turn.position.board, TRAIL), turn.position.rules.growth);
  if (cells.length > 0) turn.emit({ type: 'refill', cells });
}

/** Grows a random object on each cell, and returns the cells. A simulated turn grows none. */
export function growOn(turn: Turn, cells: Cell[], growth: Weights<BoardObject>): Cell[] {
  const { position, secrets } = turn;
  if (!secrets) return [];
  for (const cell of cells) turn.put(cell, secrets.grow(cell, growth, position.rules));
  return cells;
}
