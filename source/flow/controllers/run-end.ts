import { ALIEN_KINDS } from '../../content/aliens.ts';
import { isAlive } from '../../engine/position.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { stopOf } from '../../modes/campaign/rules.ts';
import { battlesWon, isAssisted, type Run, runOutcome, scoreOf } from '../../modes/campaign/run.ts';
import { BATTLES } from '../../modes/campaign/schedule.ts';
import type { Profile } from '../../storage/profile.ts';
import { highestUnlockedRank, isAlienUnlocked } from '../../storage/progress.ts';
import type { Block, Page } from '../frontend.ts';
import { chooseRun } from '../menus/campaign.ts';
import type { Session } from '../session.ts';
import { buildText, howToUnlock, runMap } from '../text/campaign.ts';
import { page, terms } from '../text/pages.ts';
import { plural, shownSeed } from '../text/phrases.ts';
import type { AfterResult } from './controller.ts';
import { offerPlayAgain } from './play-again.ts';

/** After the last battle of a run, won or lost. */
export function runEndPage(run: Run, profile: Profile): Page {
  const outcome = runOutcome(run);
  const isWon = outcome === 'victory';
  const best = run.bestMove;
  const summary = terms({
    Score: `${scoreOf(run)}, as ${run.alienKind.name} at rank ${run.rank} (${rankOf(run.rank).name})`,
    Battles: `${battlesWon(run)} of ${BATTLES} won, in ${plural(run.tally.moves, 'turn')}${isWon ? '' : `; fell on ${stopOf(run).planet.name}`}`,
    Build: buildText(run),
    'Best move':
      best !== undefined &&
      `${best.damage} damage in battle ${best.battle}, with ${plural(best.arrows, 'arrow')} and ${plural(best.defeats, 'defeat')}`,
    'Hints used':
      run.tally.hints > 0 &&
      `${run.tally.hints}${isAssisted(run) ? ', so the run is assisted' : ''}`,
    Seed: shownSeed(run.seed),
    Records: run.isPractice
      ? 'Practice does not count.'
      : run.isTyped === true && 'A typed board does not count as a run.',
  });
  return page(isWon ? 'Victory!' : 'Defeat.', [runMap(run), summary, unlocksOf(profile)], {
    banner: outcome,
    picture: isWon ? run.alienKind.id : run.game.position.zombies.find(isAlive)?.kind.id,
    ground: stopOf(run).planet.id,
  });
}

export function offerAnotherRun(session: Session): Promise<AfterResult> {
  return offerPlayAgain(session, 'Another run?', async () => {
    const { alienKind, rank } = await chooseRun(session.context);
    return { type: 'new-run', alien: alienKind.id, rank, seed: session.context.newSeed() };
  });
}

/** What the next run can be played with, and what is left to earn. */
function unlocksOf(profile: Profile): Block {
  const open = ALIEN_KINDS.filter((alienKind) => isAlienUnlocked(profile, alienKind));
  const locked = ALIEN_KINDS.filter((alienKind) => !open.includes(alienKind));
  const rank = highestUnlockedRank(profile);
  return terms({
    Unlocked: `${open.map(({ name }) => name).join(', ')}; ${rank > 1 ? `ranks 1 to ${rank}` : 'rank 1'}`,
    ...Object.fromEntries(locked.map((alienKind) => [alienKind.name, howToUnlock(alienKind)])),
  });
}
