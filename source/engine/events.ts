import type { BoardObject, Definition } from './definitions.ts';
import type { Cell, Direction } from './grid.ts';
import type { Position } from './position.ts';

export type Stat = 'attack' | 'life' | 'energy' | 'shield';

/** One thing that happened in a turn. Zombies are named by their digits. */
export type GameEvent =
  | { type: 'launch'; direction: Direction; switches: number }
  | { type: 'power'; power: Definition; cell: Cell; direction: Direction | undefined }
  /** The Alien moved one cell, onto `object`. */
  | { type: 'slide'; from: Cell; to: Cell; direction: Direction; object: BoardObject }
  | { type: 'leap'; from: Cell; to: Cell }
  /** An object has had its effect on the Alien. */
  | { type: 'take'; cell: Cell; object: BoardObject }
  | { type: 'gain'; stat: Stat; amount: number; cause: Definition }
  /** A trait has changed the force of the blow that comes next. */
  | { type: 'boost'; amount: number; cause: Definition }
  /** A blow of `force` took `damage` from a zombie. Without a cause, it was a ram. */
  | {
      type: 'hit';
      digit: number;
      cell: Cell;
      force: number;
      damage: number;
      cause: Definition | undefined;
    }
  | { type: 'defeat'; digit: number; cell: Cell }
  | { type: 'border'; direction: Direction }
  | { type: 'bump'; cell: Cell; direction: Direction }
  /** A zombie survived the ram and stands in the way. */
  | { type: 'repel'; digit: number; direction: Direction }
  | { type: 'uncover'; cell: Cell; object: BoardObject }
  | { type: 'stop'; cell: Cell }
  | { type: 'refill'; cells: readonly Cell[] }
  | {
      type: 'walk';
      digit: number;
      direction: Direction;
      to: Cell;
      trampled: BoardObject;
      isShoved: boolean;
    }
  /** A zombie was shoved against something. */
  | { type: 'slam'; digit: number; cell: Cell }
  | { type: 'stay'; digit: number }
  | { type: 'miss'; digit: number }
  /** The Alien was attacked by the zombie with that digit, or hurt by something else. */
  | { type: 'wound'; by: number | Definition; damage: number; absorbed: number }
  /** An event that content words itself. `text` follows the name of the Alien, or of that zombie. */
  | { type: 'effect'; digit?: number; text: string; cells?: readonly Cell[] };

/** An event with the position just after it, so that showing a turn needs no rules. */
export interface EventSnapshot {
  readonly event: GameEvent;
  readonly position: Position;
}
