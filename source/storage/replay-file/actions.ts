import type { Action } from '../../modes/actions.ts';
import {
  CELL,
  DIRECTION,
  type Field,
  inOrder,
  NUMBER,
  oneOf,
  optional,
  TEXT,
  typedLine,
  WORD,
} from './fields.ts';

/** Files count doors from 1, as the player does. */
const DOOR: Field<number> = {
  write: (door) => String(door + 1),
  read: (line) => line.integer('the door', 1) - 1,
};

export const ACTION_LINE = typedLine<Action>({
  move: { direction: DIRECTION },
  switch: { cell: CELL, direction: DIRECTION },
  power: { cell: CELL, direction: optional('towards', DIRECTION) },
  disarm: {},
  undo: {},
  restart: {},
  hint: {},
  'pick-door': { door: DOOR, drop: optional('drop', WORD) },
  rest: {},
  'play-again': {},
  onward: {},
  place: { cell: CELL, piece: WORD },
  'set-life': { cell: CELL, life: NUMBER },
  resize: { size: inOrder({ rows: NUMBER, columns: NUMBER }) },
  'set-moves': { moves: oneOf('the number of moves', [1, 2]) },
  rename: { title: TEXT },
  clear: {},
});
