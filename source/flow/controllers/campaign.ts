import { idsOf, OBJECTS } from '../../content/index.ts';
import { CLASSIC_OBJECTS } from '../../content/objects/classic.ts';
import { objectsPresent } from '../../engine/board.ts';
import { outcomeOf } from '../../engine/position.ts';
import { MISSIONS } from '../../modes/campaign/encounters.ts';
import { moveOf } from '../../modes/campaign/feats/move.ts';
import { idsMetIn } from '../../modes/campaign/met.ts';
import { currentBattle } from '../../modes/campaign/rules.ts';
import {
  FREE_HINTS,
  isEndless,
  type Run,
  type RunKind,
  runKindOf,
  runOutcome,
} from '../../modes/campaign/run.ts';
import { BATTLES_PER_PLANET, stageOf } from '../../modes/campaign/schedule.ts';
import { isLaterAttempt, recordDailyAttempt } from '../../storage/run-results.ts';
import { ASSISTED, battleName } from '../text/campaign.ts';
import { withRival } from '../text/challenge.ts';
import { choiceText } from '../text/doors.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { shownSeed } from '../text/phrases.ts';
import { firstLesson, isTaughtByKeys, news, turnAdvice } from '../text/run-news.ts';
import { modifiersIn, rulesHelp, traitsOf } from '../text/run-rules.ts';
import type { ModeController } from './controller.ts';
import { doorsPage, offerDoors } from './doors.ts';
import { awardFeats, withFeatNews } from './feats.ts';
import { offerAnotherRun, recordRun, runEndPage, withUnlocks } from './run-end.ts';

const RUN_NAMES: Readonly<Record<RunKind, string>> = {
  standard: 'Campaign',
  custom: 'Custom run',
  daily: 'Daily run',
  challenge: 'Challenge',
};

export const CAMPAIGN_CONTROLLER: ModeController<Run> = {
  threatView: () => 'shown',
  countsOnce: true,
  whyUncounted: (run, { profile }) =>
    isLaterAttempt(profile.records.read(), run)
      ? 'Only your first attempt at a daily run counts, and this is a later one.'
      : undefined,
  menuCommands: ['hint', 'feats'],
  summary(run) {
    const { position } = run.game;
    const state = outcomeOf(position) ? ' won' : `, life ${position.alien.life}`;
    return `${RUN_NAMES[runKindOf(run)]}, ${battleName(run).toLowerCase()}${state}`;
  },

  present(run) {
    const { position } = run.game;
    const { planet, encounter } = currentBattle(run);
    const special = objectsPresent(
      position.board,
      OBJECTS.filter((object) => !CLASSIC_OBJECTS.includes(object)),
    ).reverse();
    return {
      title: titleOf(run),
      place: `${planet.name} ${stageOf(run.path.length)}/${BATTLES_PER_PLANET}: ${planet.twist.name}`,
      lesson: MISSIONS.includes(encounter) ? encounter.description : firstLesson(run),
      ground: planet.id,
      alien: run.alienKind,
      power: run.alienKind.power,
      isFirstBattle: isTaughtByKeys(run),
      legend: [...special, ...BASIC_LEGEND],
      traits: traitsOf(run),
      upgrades: run.upgrades,
      modifiers: modifiersIn(run),
    };
  },

  help: (run) => ({
    rules: rulesHelp(run),
    met: [...idsMetIn(run), ...idsOf(run.game.position.zombies.map(({ kind }) => kind))],
  }),

  news,
  turnAdvice,

  describeAdvance: choiceText,

  hintNotice: ({ tally }) =>
    tally.hints === FREE_HINTS ? `That was hint ${FREE_HINTS}. ${ASSISTED}` : undefined,

  recordAction({ action, before, after: run, steps }, context) {
    const { records } = context.profile;
    // Later actions change nothing here until their battle ends.
    if (run.dailyDate && !records.read().dailyRuns[run.dailyDate])
      records.update((stored) => recordDailyAttempt(stored, run));
    if (action.type === 'move') awardFeats(moveOf(before, run, steps), context);
  },
  record: recordRun,
  resultPage: (run) => withRival(runOutcome(run) ? runEndPage(run) : doorsPage(run), run),
  withProgress: (page, run, { profile }) =>
    runOutcome(run) ? withUnlocks(page, run, profile) : withFeatNews(page, run, profile),

  askWhatNext: (run, session) =>
    runOutcome(run) ? offerAnotherRun(run, session) : offerDoors(run, session),
};

/** A daily run leaves its rank out, since the player did not choose it and may not know of ranks. */
function titleOf(run: Run): string {
  const level = isEndless(run)
    ? battleName(run).toLowerCase()
    : !run.dailyDate && `rank ${run.rank}`;
  const origin = run.dailyDate ? `daily run ${run.dailyDate}` : `seed ${shownSeed(run.seed)}`;
  const turn = `turn ${run.game.position.turnNumber}`;
  return [run.alienKind.name, level, turn, run.rival ? 'challenge' : origin]
    .filter(Boolean)
    .join(', ');
}
