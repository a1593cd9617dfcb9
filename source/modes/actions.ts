import type { Size } from '../engine/board.ts';
import type { Aim } from '../engine/definitions.ts';
import type { Cell, Direction } from '../engine/grid.ts';
import type { Switch } from '../engine/switches.ts';
import type { Hint } from './hint.ts';

/** All that a player can do to a match, as plain data. */
export type Action = BoardAction | AdvanceAction | EditAction;

/** What can be done while a board is undecided. */
export type BoardAction =
  | { readonly type: 'move'; readonly direction: Direction }
  | ({ readonly type: 'switch' } & Switch)
  /** Arms the alien's power, or aims it anew. */
  | ({ readonly type: 'power' } & Aim)
  | { readonly type: 'disarm' }
  /** Takes back the last switch, or the power if that came later. */
  | { readonly type: 'undo' }
  /** Takes back all that `undo` can. */
  | { readonly type: 'restart' }
  | { readonly type: 'hint' };

/** What can be done once a board is won or lost. Content is named by id. */
export type AdvanceAction =
  /** Takes an upgrade, and the battle behind it. Doors are counted from 0. `drop` gives up its slot. */
  | { readonly type: 'pick-door'; readonly door: number; readonly drop?: string }
  /** Heals, and takes the first door's battle without its upgrade. */
  | { readonly type: 'rest' }
  /** Goes on after a won run, without end. */
  | { readonly type: 'onward' }
  | { readonly type: 'play-again' };

/** What the editor does to a draft. Pieces are named by id. */
export type EditAction =
  | { readonly type: 'place'; readonly cell: Cell; readonly piece: string }
  | { readonly type: 'set-life'; readonly cell: Cell; readonly life: number }
  | { readonly type: 'resize'; readonly size: Size }
  | { readonly type: 'set-moves'; readonly moves: 1 | 2 }
  | { readonly type: 'rename'; readonly title: string }
  | { readonly type: 'clear' };

/** Why the rules do not allow an action. */
export type IllegalReason =
  | 'no-arrow'
  | 'no-energy'
  | 'no-switch'
  | 'no-power'
  | 'not-charged'
  | 'bad-aim'
  | 'not-held'
  | 'no-need-to-drop'
  | 'no-solution'
  | 'alien-in-the-way'
  | 'too-many-zombies'
  | 'no-character'
  | 'out-of-place';

export class IllegalActionError extends Error {
  readonly reason: IllegalReason;

  constructor(reason: IllegalReason) {
    super(`The action is not allowed: ${reason}.`);
    this.reason = reason;
  }
}

/** The actions that carry out a plan or a hint. */
export function actionsOf({ switches, aim, disarms, direction }: Omit<Hint, 'reason'>): Action[] {
  const actions = switches.map((order): Action => ({ type: 'switch', ...order }));
  if (aim) actions.push({ type: 'power', ...aim });
  else if (disarms) actions.push({ type: 'disarm' });
  return direction ? [...actions, { type: 'move', direction }] : actions;
}

export function isAdvance(action: Action): action is AdvanceAction {
  return ['pick-door', 'rest', 'onward', 'play-again'].includes(action.type);
}

export function endsTurn(action: Action): boolean {
  return action.type === 'move' || isAdvance(action);
}

export function illegal(reason: IllegalReason): never {
  throw new IllegalActionError(reason);
}
