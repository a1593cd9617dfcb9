import type { Match, ModeId } from '../../modes/modes.ts';
import { CAMPAIGN_CONTROLLER } from './campaign.ts';
import { CLASSIC_CONTROLLER } from './classic.ts';
import type { ModeController } from './controller.ts';
import { DRAFT_CONTROLLER } from './draft.ts';
import { PUZZLE_CONTROLLER } from './puzzle.ts';

const CONTROLLERS: Readonly<Record<ModeId, ModeController<Match>>> = {
  classic: CLASSIC_CONTROLLER,
  puzzle: PUZZLE_CONTROLLER,
  campaign: CAMPAIGN_CONTROLLER,
  draft: DRAFT_CONTROLLER,
};

export function controllerOf(match: Match): ModeController<Match> {
  return CONTROLLERS[match.mode];
}

export function summaryOf(match: Match): string {
  return `${match.isPractice ? 'Practice: ' : ''}${controllerOf(match).summary(match)}`;
}
