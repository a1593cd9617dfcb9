import type { BoardObject } from '../../../engine/definitions.ts';
import type { GameState } from '../../../engine/game.ts';
import type { ZombieAttributes } from '../../../engine/position.ts';
import type { Match, ModeId, Setup } from '../../../modes/modes.ts';
import type { BaseSetup } from '../../../modes/setup.ts';
import type { BoardDocument } from '../document.ts';
import { CAMPAIGN_FORMAT } from './campaign.ts';
import { CLASSIC_FORMAT } from './classic.ts';
import { DRAFT_FORMAT, PUZZLE_FORMAT } from './puzzle.ts';

/** What one mode adds to the board file. */
export interface ModeFormat<M extends Match, S extends Setup> {
  /** The objects that its boards may hold. */
  readonly objects: readonly BoardObject[];
  /** The values of the attributes that a zombie's line may leave out. */
  readonly zombieDefaults?: Partial<ZombieAttributes>;
  /** The game whose board is drawn, if not the one in play. */
  drawn?(match: M): GameState;
  write(match: M): string[];
  read(document: BoardDocument, base: BaseSetup): S;
}

export const MODE_FORMATS: Readonly<Record<ModeId, ModeFormat<Match, Setup>>> = {
  classic: CLASSIC_FORMAT,
  puzzle: PUZZLE_FORMAT,
  campaign: CAMPAIGN_FORMAT,
  draft: DRAFT_FORMAT,
};
