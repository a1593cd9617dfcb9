import type { Match, Mode } from '../../modes/modes.ts';
import { CAMPAIGN_HOST } from './campaign.ts';
import { CLASSIC_HOST } from './classic.ts';
import type { Host } from './host.ts';
import { PUZZLE_HOST } from './puzzle.ts';

const HOSTS: Readonly<Record<Mode, Host<Match>>> = {
  classic: CLASSIC_HOST,
  puzzle: PUZZLE_HOST,
  campaign: CAMPAIGN_HOST,
};

export function hostOf(match: Match): Host<Match> {
  return HOSTS[match.mode];
}

export function summaryOf(match: Match): string {
  return hostOf(match).summary(match);
}
