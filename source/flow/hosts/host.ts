import type { Direction } from '../../engine/grid.ts';
import type { Moved } from '../../modes/match.ts';
import type { Context } from '../context.ts';
import type { Block, Dressing, Note, Proposal } from '../port.ts';
import type { Table } from '../table.ts';

export interface Hint extends Omit<Proposal, 'preview'> {
  readonly says: string;
}

/** What differs between the modes when one is played at the table. */
export interface Host<M> {
  /** A few words for a list of saves. */
  summary(match: M): string;
  dress(match: M): Dressing;
  help(match: M): readonly Block[];
  /** What to say as the player's turn begins. */
  greet(match: M, context: Context, isOpening: boolean): Note[];
  move(match: M, direction: Direction): Moved<M>;
  hint(match: M): Hint;
  /** True when there is nothing left to continue. */
  isFinished(match: M): boolean;
  /** Enters a decided board in the records. */
  record(match: M, context: Context): void;
  /** Presents a decided board. */
  conclude(match: M, table: Table): Promise<Sequel>;
}

/** After a decided board, the player is done, gives a command, or has a new board on the table. */
export type Sequel = 'done' | { readonly command: string } | 'goes on';
