// How long rounds last at normal speed, read from their timelines.
import { ZIB } from '../../source/content/aliens.ts';
import type { EventSnapshot } from '../../source/engine/events.ts';
import { apply } from '../../source/modes/apply.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import { learnerBot } from '../../source/solver/bots.ts';
import { timelineOf } from '../../source/ui/animation/timeline.ts';
import { movesOfBoard, playRun } from '../bot-play.ts';
import { printRow, timesText } from '../statistics.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => `bench-${index}`);

/** Nothing for the round that ends a board, which has a finale. */
function durationOf(steps: readonly EventSnapshot[]): number[] {
  const timeline = steps[0] && timelineOf(steps[0].position, steps);
  return timeline && !timeline.outcome ? [timeline.duration] : [];
}

export function pacing(): void {
  const classic: number[] = [];
  const campaign: number[] = [];
  for (const seed of SEEDS) {
    for (const { match, direction } of movesOfBoard(newClassic(DEFAULT_SETTINGS, seed), learnerBot))
      classic.push(...durationOf(apply(match, { type: 'move', direction }).steps));
    playRun(newRun(ZIB, 1, seed), learnerBot, undefined, (_, steps) =>
      campaign.push(...durationOf(steps)),
    );
  }
  printRow(`A round of Classic, of ${classic.length}`, timesText(classic));
  printRow(`A round of the campaign, of ${campaign.length}`, timesText(campaign));
}
