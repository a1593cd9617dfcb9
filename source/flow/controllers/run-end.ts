import { isAlive } from '../../engine/position.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { currentBattle, modifiersOf } from '../../modes/campaign/rules.ts';
import {
  battlesWon,
  FREE_HINTS,
  isEndless,
  type Run,
  runKindOf,
  runOutcome,
  scoreOf,
} from '../../modes/campaign/run.ts';
import { BATTLES, isBossBattle } from '../../modes/campaign/schedule.ts';
import { newsOfLatestMove } from '../../storage/feat-results.ts';
import type { Profile } from '../../storage/profile.ts';
import { highestUnlockedRank } from '../../storage/progress.ts';
import { type Records, recordedRuns } from '../../storage/records.ts';
import type { ReplayWriter } from '../../storage/replay-file/write.ts';
import { isRanked, recordBattle, standingNameOf } from '../../storage/run-results.ts';
import { whyNotShared } from '../commands/share.ts';
import type { Context } from '../context.ts';
import type { Block, Page } from '../frontend.ts';
import { chooseRun } from '../menus/campaign.ts';
import type { Session } from '../session.ts';
import { buildText } from '../text/build.ts';
import { namesOf, runMap, scoreText } from '../text/campaign.ts';
import { pasteLine } from '../text/daily-run.ts';
import { featProgress, newFeatText } from '../text/feats.ts';
import { page, paragraph, terms, termsOf } from '../text/pages.ts';
import { listWith, plural, shownSeed } from '../text/phrases.ts';
import { dateOf } from '../text/time.ts';
import type { AfterResult } from './controller.ts';
import { commandStep, type NextStep, offerPlayAgain } from './play-again.ts';

/** A small window's last page has room to describe this many new feats. More are only named. */
const MOST_FEATS_DESCRIBED = 3;
const SHARE = commandStep({ answer: 'share', label: 'Share', isMinor: true });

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
  if (isEndless(run)) return endlessEndPage(run);
  const isWon = runOutcome(run) === 'victory';
  const best = run.bestMove;
  const bestMove =
    best !== undefined &&
    `${best.damage} damage in battle ${best.battle}, with ${plural(best.arrows, 'arrow')} and ${plural(best.defeats, 'zombie')} defeated`;
  const points = scoreText(run);
  const modifiers = namesOf(run.modifiers);
  const summary = terms({
    Score: `${scoreOf(run)}, as ${run.alienKind.name} at rank ${run.rank} (${rankOf(run.rank).name})`,
    Points: points && { text: points, isDetail: true },
    Turns: isWon && run.tally.moves,
    Battles:
      !isWon &&
      `${battlesWon(run)} of ${BATTLES} won, in ${plural(run.tally.moves, 'turn')}; lost on ${currentBattle(run).planet.name}`,
    Build: buildText(run.upgrades),
    Modifiers: modifiers && { text: modifiers, isDetail: true },
    'Best move': !isWon && bestMove,
    'Hints used':
      run.tally.hints > 0 &&
      `${run.tally.hints}${run.tally.hints > FREE_HINTS ? ', so the run is assisted' : ''}`,
    Seed: !run.dailyDate && shownSeed(run.seed),
    Records: run.isTyped === true && 'A typed board does not count as a run.',
  });
  if (!isWon) return defeatPage('Defeat.', run, [runMap(run), summary]);
  const cheers = [
    paragraph(praiseOf(run), 'accent'),
    ...(bestMove ? [paragraph(`Best move: ${bestMove}.`)] : []),
  ];
  return page('Victory!', [...cheers, runMap(run), summary], {
    banner: 'triumph',
    picture: run.alienKind.id,
    ground: currentBattle(run).planet.id,
  });
}

function endlessEndPage(run: Run): Page {
  const won = battlesWon(run);
  return defeatPage(`Depth ${won}`, run, [
    paragraph(
      `${run.alienKind.name} fell on ${currentBattle(run).planet.name}, after ${won} battles in a row. The win stands.`,
      'accent',
    ),
    runMap(run),
    terms({ Build: buildText(run.upgrades), Modifiers: namesOf(modifiersOf(run)) }),
  ]);
}

function defeatPage(title: string, run: Run, blocks: readonly Block[]): Page {
  const picture = run.game.position.zombies.find(isAlive)?.kind.id;
  return page(title, blocks, { banner: 'defeat', picture, ground: currentBattle(run).planet.id });
}

function praiseOf({ alienKind, path }: Run): string {
  const planets = path.filter((_, index) => isBossBattle(index + 1)).map(({ planet }) => planet);
  const worlds = listWith(
    'and',
    planets.map(({ name }) => name),
  );
  return `${BATTLES} battles in a row! ${alienKind.name} has set ${worlds} free.`;
}

export function offerAnotherRun(run: Run, session: Session): Promise<AfterResult> {
  const { context } = session;
  const line = dailyLineOf(run, context.profile.records.read());
  if (line) context.frontend.printOnExit([line]);
  const onward: NextStep = {
    answer: 'onward',
    label: 'Onward',
    description: 'Go on until you fall. Your win is safe.',
    async follow() {
      session.dispatch({ type: 'onward' });
      return 'playing';
    },
  };
  return offerPlayAgain(
    session,
    'Another run? (y/n)',
    async () => session.open({ match: await chooseRun(context) }),
    [...(runOutcome(run) === 'victory' ? [onward] : []), ...(whyNotShared(run) ? [] : [SHARE])],
  );
}

/** Adds to the last page of a run what it has earned, and what is left to earn. */
export function withUnlocks(ending: Page, run: Run, profile: Profile): Page {
  const records = profile.records.read();
  const line = dailyLineOf(run, records);
  const depth = isEndless(run) && records.standings[standingNameOf(run)]?.depth;
  const progress = termsOf({
    'Best depth': depth || false,
    Feats: runKindOf(run) === 'standard' &&
      !isEndless(run) && { text: featProgress(profile), isDetail: true },
  });
  const blocks = [
    ...ending.blocks.map((block) =>
      block.type === 'terms' ? { ...block, terms: [...block.terms, ...progress] } : block,
    ),
    ...prizesOf(run, profile).map((text) => paragraph(text, 'good')),
    ...(line ? [paragraph(line, 'special')] : []),
  ];
  return { ...ending, blocks };
}

/** The line to paste, if this run was the attempt that counts on its day. */
function dailyLineOf(
  { dailyDate, id, isPractice }: Run,
  { dailyRuns }: Records,
): string | undefined {
  const attempt = dailyDate && dailyRuns[dailyDate];
  return attempt && attempt.game === id && !isPractice ? pasteLine(dailyDate, attempt) : undefined;
}

/** What the last move has brought: a line for each feat, and one for all that is now open. */
function prizesOf(run: Run, profile: Profile): string[] {
  const { feats, aliens } = newsOfLatestMove(profile, run);
  const rank = rankOpenedBy(run, profile);
  const opened = [
    ...(rank ? [`rank ${rank} (${rankOf(rank).name})`] : []),
    ...aliens.map(({ name }) => `the alien ${name}`),
  ];
  const names = feats.map(({ name }) => name);
  return [
    ...(feats.length > MOST_FEATS_DESCRIBED
      ? [`★ New feats: ${listWith('and', names)}.`]
      : feats.map(newFeatText)),
    ...(opened.length > 0 ? [`★ You have unlocked ${listWith('and', opened)}.`] : []),
  ];
}

/** The rank that this run's win has opened. A second win at the same rank opens nothing. */
function rankOpenedBy(run: Run, profile: Profile): number | undefined {
  if (runOutcome(run) !== 'victory' || !isRanked(run) || run.isTyped || run.isPractice)
    return undefined;
  const { rankedWins } = profile.records.read();
  const wins = Object.values(rankedWins).reduce((sum, byRank) => sum + (byRank[run.rank] ?? 0), 0);
  return wins === 1 && highestUnlockedRank(profile) === run.rank + 1 ? run.rank + 1 : undefined;
}
