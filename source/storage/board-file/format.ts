import type { Item } from '../../engine/content.ts';
import type { Alien, Position } from '../../engine/position.ts';
import type { BaseMatch } from '../../modes/match.ts';
import type { Grid } from './grid.ts';
import type { Sheet } from './sheet.ts';

/** What one mode adds to the board file. */
export interface Format<M extends BaseMatch> {
  readonly items: readonly Item[];
  write(match: M): string[];
  read(
    sheet: Sheet,
    grid: Grid,
    alien: Alien,
    turnNumber: number,
  ): { position: Position; fields: OwnFields<M> };
}

type OwnFields<M> = M extends BaseMatch ? Omit<M, keyof BaseMatch> : never;
