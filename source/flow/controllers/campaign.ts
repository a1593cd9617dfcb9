import { ZIB } from '../../content/aliens.ts';
import { idsOf, OBJECTS } from '../../content/index.ts';
import { WHIRLWIND } from '../../content/modifiers/cruel.ts';
import { CLASSIC_OBJECTS } from '../../content/objects/classic.ts';
import { masteriesOf } from '../../content/upgrades/index.ts';
import { objectsPresent } from '../../engine/board.ts';
import type { Definition } from '../../engine/definitions.ts';
import { outcomeOf } from '../../engine/position.ts';
import { energyPerTurnOf, maxEnergyOf } from '../../modes/campaign/build.ts';
import { FIGHT, MISSIONS } from '../../modes/campaign/encounters.ts';
import { moveOf } from '../../modes/campaign/feats/move.ts';
import { idsMetIn, introducedIn } from '../../modes/campaign/met.ts';
import { RANKS, rankOf } from '../../modes/campaign/ranks.ts';
import { currentBattle, modifiersOf } from '../../modes/campaign/rules.ts';
import {
  FREE_HINTS,
  isEndless,
  type Run,
  type RunKind,
  runKindOf,
  runOutcome,
} from '../../modes/campaign/run.ts';
import {
  actNumberOf,
  BATTLES,
  BATTLES_PER_PLANET,
  stageOf,
} from '../../modes/campaign/schedule.ts';
import { crossfire, ENERGY, miasma, RECHARGE } from '../../modes/campaign/traits.ts';
import { isLaterAttempt, recordDailyAttempt } from '../../storage/run-results.ts';
import type { Context } from '../context.ts';
import type { Advice, Block, Message } from '../frontend.ts';
import { weaklyMemoized } from '../memoized.ts';
import { ASSISTED, battleName } from '../text/campaign.ts';
import { challengeOpening, withRival } from '../text/challenge.ts';
import { choiceText } from '../text/doors.ts';
import { featNews } from '../text/feats.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { heading, meaningsOf, mergeByName, paragraph, terms } from '../text/pages.ts';
import { shownSeed } from '../text/phrases.ts';
import { ARROWS_RETURN, POWER_KEY, powerOpening } from '../text/tutorial.ts';
import type { ModeController } from './controller.ts';
import { doorsPage, offerDoors } from './doors.ts';
import { awardFeats, withFeatNews } from './feats.ts';
import { offerAnotherRun, recordRun, runEndPage, withUnlocks } from './run-end.ts';

/** Memoized because the sidebar caches its lines by the identity of each definition. */
const masteriesFor = weaklyMemoized(masteriesOf);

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
      teachesPower: isTaughtByKeys(run),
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

/** The rules in force besides the upgrades and those on help's page of rules. The most special come first. */
function traitsOf(run: Run): Definition[] {
  const special = [
    currentBattle(run).planet.twist,
    ...modifiersIn(run),
    run.alienKind.power,
    ...masteriesFor(run.upgrades),
    ...rankOf(run.rank).traits,
  ];
  const told = idsOf([...special, ...run.upgrades, ENERGY, RECHARGE, crossfireOf(run)]);
  return [...special, ...run.game.position.rules.traits.filter(({ id }) => !told.includes(id))];
}

/** Taken from the battle's rules, which keep each definition the same from turn to turn. */
function modifiersIn(run: Run): Definition[] {
  const ids = idsOf(modifiersOf(run));
  return run.game.position.rules.traits.filter(({ id }) => ids.includes(id));
}

/** The run's modifiers, and the rules that every turn has. Help lists the others with the board's pieces. */
function rulesHelp(run: Run): Block[] {
  const modifiers = modifiersOf(run);
  return [
    ...(modifiers.length > 0 ? [heading('Modifiers'), terms(meaningsOf(modifiers))] : []),
    heading('The campaign'),
    paragraph(
      `Win ${BATTLES} battles in a row. Each turn brings ${energyPerTurnOf(run)} energy, and you can hold ${maxEnergyOf(run)}. Zombies do what they show, unless you stand in their way. Life cannot rise above its limit, and a win gives you the health left on the board. ${ASSISTED}`,
    ),
    terms({
      [ENERGY.name]: ENERGY.description,
      Power: `Arm it with "${POWER_KEY}" or "power". It costs no energy, and is cast as you set off. The arrows that you take in later moves recharge it.`,
      Trail: ARROWS_RETURN,
      Crossfire: crossfireOf(run).description,
    }),
  ];
}

function turnAdvice(run: Run, { profile }: Context, isOpening: boolean): Advice {
  const messages = [
    ...news(run, isOpening),
    ...(isOpening ? aboutRank(run) : featNews(profile, run)),
  ];
  if (!isOpening || run.tally.moves > 0) return { typed: messages, keys: messages };
  const { typed, keys } = powerOpening(run.alienKind.power);
  return {
    typed: [...messages, ...typed],
    // Whoever has another alien knows about ranks, and the log is short.
    keys: isTaughtByKeys(run) ? messages : [...news(run, isOpening), ...keys],
  };
}

function isTaughtByKeys({ alienKind, path }: Run): boolean {
  return alienKind === ZIB && path.length === 1;
}

function crossfireOf({ path }: Run): Definition {
  return crossfire(actNumberOf(path.length));
}

function news(run: Run, isOpening: boolean): Message[] {
  const { position } = run.game;
  if (outcomeOf(position)) return [];
  const { miasmaTurn } = rankOf(run.rank);
  const { encounter } = currentBattle(run);
  const things: (Definition & { summary?: string })[] = [
    ...(isOpening && encounter !== FIGHT ? [encounter] : []),
    ...(position.turnNumber === 1 ? mergeByName(introducedIn(run)) : []),
    ...(position.turnNumber === miasmaTurn - 1 ? [miasma(miasmaTurn)] : []),
  ];
  // A small log shows only its last lines, and a rule of every battle matters most.
  const { id } = crossfireOf(run);
  const ordered = things.toSorted((a, b) => Number(a.id === id) - Number(b.id === id));
  const messages = ordered.map(
    ({ name, description, summary }): Message => ({
      text: `${name}: ${description}`,
      // A small window's log has room for about four lines.
      brief: summary && things.length > 2 ? `${name}: ${summary.replace(/\.$/, '')}.` : undefined,
      tone: 'accent',
    }),
  );
  if (isOpening) messages.push(...challengeOpening(run));
  // Under Whirlwind a switch does not stay, and its own words say so.
  const isTipDue = run.tally.moves === 1 && !run.modifiers.includes(WHIRLWIND);
  return isTipDue ? [...messages, { text: ARROWS_RETURN, tone: 'accent' }] : messages;
}

/** The header names the rank, and a first run is never asked for one. It fits one line of the log. */
function aboutRank({ rank, tally, modifiers, rival }: Run): Message[] {
  return tally.moves === 0 && modifiers.length === 0 && !rival
    ? [{ text: `Rank is the difficulty: this is ${rank} of ${RANKS.length}.` }]
    : [];
}

/** It is shorter in a run with modifiers, so that a small sidebar has room to name them. */
function firstLesson({ tally, modifiers }: Run): string | undefined {
  if (tally.moves > 0) return undefined;
  return modifiers.length > 0
    ? 'Defeat every zombie.'
    : 'Defeat every zombie. A switch costs 1 energy. Tiles marked ! hurt if you stop there.';
}
