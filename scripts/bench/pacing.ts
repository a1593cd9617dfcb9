// How long rounds last at normal speed, read from their timelines.
import { ZIB } from '../../source/content/aliens.ts';
import type { EventSnapshot } from '../../source/engine/events.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { actionsOf } from '../../source/modes/actions.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import type { Match } from '../../source/modes/modes.ts';
import { learnerBot } from '../../source/solver/bots.ts';
import { timelineOf } from '../../source/ui/animation/timeline.ts';
import { playRun } from '../bot-play.ts';
import { printRow, timesText } from '../statistics.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => `bench-${index}`);

/** Nothing for the round that ends a board, which has a finale. */
function durationOf(steps: readonly EventSnapshot[]): number[] {
  const timeline = steps[0] && timelineOf(steps[0].position, steps);
  return timeline && !timeline.outcome ? [timeline.duration] : [];
}

export async function pacing(): Promise<void> {
  const classic: number[] = [];
  const campaign: number[] = [];
  for (const seed of SEEDS) {
    let match: Match = newClassic(DEFAULT_SETTINGS, seed);
    while (!outcomeOf(match.game.position)) {
      const { switches, direction } = learnerBot(match.game.position);
      const result = apply(applyAll(match, actionsOf({ switches })), { type: 'move', direction });
      classic.push(...durationOf(result.steps));
      match = result.match;
    }
    playRun(newRun(ZIB, 1, seed), learnerBot, undefined, (_, steps) =>
      campaign.push(...durationOf(steps)),
    );
  }
  printRow(`A round of Classic, of ${classic.length}`, timesText(classic));
  printRow(`A round of the campaign, of ${campaign.length}`, timesText(campaign));
}
