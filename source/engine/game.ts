import { findCells } from './board.ts';
import type { Step } from './events.ts';
import type { Direction } from './grid.ts';
import { TRAIL } from './items.ts';
import type { Position } from './position.ts';
import type { Secrets } from './secrets.ts';
import { slide } from './slide.ts';
import { type Picker, Turn } from './turn.ts';
import { actZombie } from './zombies.ts';

export interface Game {
  readonly position: Position;
  readonly secrets: Secrets;
}

export interface Played {
  readonly game: Game;
  readonly steps: readonly Step[];
}

/**
 * Plays a whole turn and leaves `game` as it was. Luck comes from the secrets, unless the mode
 * brings a `pick` of its own.
 */
export function playTurn(game: Game, direction: Direction, pick?: Picker): Played {
  const secrets = game.secrets.copy();
  const turn = new Turn(
    game.position,
    pick ?? ((options) => secrets.chance.pick(options)),
    secrets,
  );
  slide(turn, direction);
  reply(turn);
  const { position, steps } = turn;
  return { game: { position, secrets }, steps };
}

/** All that follows the Alien's move. */
export function reply(turn: Turn): void {
  const { position } = turn;
  if (!turn.isOver) position.rules.afterMove?.(turn);
  for (const zombie of position.zombies) actZombie(turn, zombie);
  if (turn.isOver) return;
  position.turnNumber += 1;
  position.rules.afterRound?.(turn);
}

/** Every trail becomes a random object. What grows is a secret, so a foreseen turn skips this. */
export function refill(turn: Turn): void {
  const { position, secrets } = turn;
  if (!secrets) return;
  const cells = findCells(position.board, (item) => item === TRAIL);
  for (const cell of cells) turn.put(cell, secrets.grow(cell, position.rules));
  if (cells.length > 0) turn.tell({ type: 'refill', cells });
}
