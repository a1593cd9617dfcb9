import { ALIEN_KINDS } from '../../content/aliens.ts';
import { isAlive } from '../../engine/position.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { currentBattle } from '../../modes/campaign/rules.ts';
import {
  battlesWon,
  FREE_HINTS,
  isAssisted,
  type Run,
  runOutcome,
  scoreOf,
} from '../../modes/campaign/run.ts';
import { BATTLES, isBossBattle } from '../../modes/campaign/schedule.ts';
import { aliensUnlockedBy } from '../../modes/campaign/unlocks.ts';
import type { Profile } from '../../storage/profile.ts';
import { highestUnlockedRank, isAlienUnlocked } from '../../storage/progress.ts';
import { recordedRuns } from '../../storage/records.ts';
import type { ReplayWriter } from '../../storage/replay-file/write.ts';
import { recordBattle } from '../../storage/results.ts';
import type { Context } from '../context.ts';
import type { Block, Page } from '../frontend.ts';
import { chooseRun } from '../menus/campaign.ts';
import type { Session } from '../session.ts';
import { buildText } from '../text/build.ts';
import { howToUnlock, runMap, scoreText } from '../text/campaign.ts';
import { page, paragraph, terms } from '../text/pages.ts';
import { listWith, plural, shownSeed } from '../text/phrases.ts';
import { dateOf } from '../text/time.ts';
import type { AfterResult } from './controller.ts';
import { offerPlayAgain } from './play-again.ts';

/**
 * Records a finished battle. A run that enters the best runs has its replay stored, and one that
 * drops out has its replay removed.
 */
export function recordRun(
  run: Run,
  { profile, now }: Context,
  replay: ReplayWriter | undefined,
): void {
  const { records, replays } = profile;
  const before = recordedRuns(records.read());
  records.update((stored) => recordBattle(stored, run, dateOf(now())));
  if (!runOutcome(run)) return;
  const after = recordedRuns(records.read());
  const entry = after.find((each) => each.replay === run.id && each.score === scoreOf(run));
  if (entry && replay) replays.add(entry, replay.text);
  // If the records could not be written, they still name the old runs, so keep those replays.
  if (!records.flush()) return;
  for (const old of before)
    if (!after.some((each) => each.replay === old.replay)) replays.remove(old);
}

/** The page that follows the last battle of a run, won or lost. */
export function runEndPage(run: Run): Page {
  const isWon = runOutcome(run) === 'victory';
  const best = run.bestMove;
  const bestMove =
    best !== undefined &&
    `${best.damage} damage in battle ${best.battle}, with ${plural(best.arrows, 'arrow')} and ${plural(best.defeats, 'zombie')} defeated`;
  const summary = terms({
    Score: `${scoreOf(run)}, as ${run.alienKind.name} at rank ${run.rank} (${rankOf(run.rank).name})`,
    Battles: `${battlesWon(run)} of ${BATTLES} won, in ${plural(run.tally.moves, 'turn')}${isWon ? '' : `; lost on ${currentBattle(run).planet.name}`}`,
    Points: scoreText(run),
    Build: buildText(run.upgrades),
    'Best move': !isWon && bestMove,
    'Hints used':
      run.tally.hints > 0 &&
      `${run.tally.hints}${run.tally.hints > FREE_HINTS ? ', so the run is assisted' : ''}`,
    Seed: shownSeed(run.seed),
    Records: run.isTyped === true && 'A typed board does not count as a run.',
  });
  const ground = currentBattle(run).planet.id;
  if (!isWon) {
    const picture = run.game.position.zombies.find(isAlive)?.kind.id;
    return page('Defeat.', [runMap(run), summary], { banner: 'defeat', picture, ground });
  }
  const cheers = [
    paragraph(praiseOf(run), 'accent'),
    ...(bestMove ? [paragraph(`Best move: ${bestMove}.`)] : []),
  ];
  return page('Victory!', [...cheers, runMap(run), summary], {
    banner: 'triumph',
    picture: run.alienKind.id,
    ground,
  });
}

function praiseOf({ alienKind, path }: Run): string {
  const planets = path.filter((_, index) => isBossBattle(index + 1)).map(({ planet }) => planet);
  const worlds = listWith(
    'and',
    planets.map(({ name }) => name),
  );
  return `${BATTLES} battles in a row! ${alienKind.name} has set ${worlds} free.`;
}

export function offerAnotherRun(session: Session): Promise<AfterResult> {
  return offerPlayAgain(session, 'Another run?', async () => {
    const { alienKind, rank } = await chooseRun(session.context);
    return { type: 'new-run', alien: alienKind.id, rank, seed: session.context.newSeed() };
  });
}

/** Adds to the last page of a run what it has earned, and what is left to earn. */
export function withUnlocks(ending: Page, run: Run, profile: Profile): Page {
  const prizes = runOutcome(run) === 'victory' ? prizesOf(run, profile) : [];
  const news =
    prizes.length > 0 ? [paragraph(`★ You have earned ${listWith('and', prizes)}. ★`, 'good')] : [];
  return { ...ending, blocks: [...ending.blocks, ...news, unlocksOf(profile)] };
}

/** The records have the last word, since a run that does not count unlocks nothing. */
function prizesOf(run: Run, profile: Profile): string[] {
  if (isAssisted(run) || run.isTyped || run.isPractice) return [];
  const next = run.rank + 1;
  const aliens = ALIEN_KINDS.filter(
    (kind) =>
      kind !== run.alienKind &&
      aliensUnlockedBy(run.tally).includes(kind.id) &&
      isAlienUnlocked(profile, kind),
  );
  return [
    ...(highestUnlockedRank(profile) === next ? [`rank ${next} (${rankOf(next).name})`] : []),
    ...aliens.map(({ name }) => `the alien ${name}`),
  ];
}

function unlocksOf(profile: Profile): Block {
  const open = ALIEN_KINDS.filter((alienKind) => isAlienUnlocked(profile, alienKind));
  const locked = ALIEN_KINDS.find((alienKind) => !open.includes(alienKind));
  const rank = highestUnlockedRank(profile);
  return terms({
    Unlocked: `${open.map(({ name }) => name).join(', ')}; ${rank > 1 ? `ranks 1 to ${rank}` : 'rank 1'}`,
    // The campaign's menu tells of the others.
    ...(locked && { [locked.name]: howToUnlock(locked) }),
  });
}
