import { SPECIAL_OBJECTS } from '../../content/objects/special.ts';
import { objectsPresent } from '../../engine/board.ts';
import { outcomeOf } from '../../engine/position.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { energyPerTurnOf, miasma } from '../../modes/campaign/rules.ts';
import { introducedIn, type Run, runOutcome } from '../../modes/campaign/run.ts';
import {
  BATTLES,
  BATTLES_PER_PLANET,
  kindsDebuting,
  objectsDebuting,
  planetOf,
  stageOf,
} from '../../modes/campaign/schedule.ts';
import { aliensUnlockedBy } from '../../modes/campaign/unlocks.ts';
import { recordBattle } from '../../storage/results.ts';
import type { Message } from '../frontend.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { glossary, heading, mergeByName, paragraph } from '../text/pages.ts';
import { shownSeed } from '../text/phrases.ts';
import { dateOf } from '../text/time.ts';
import type { ModeController } from './controller.ts';
import { endRun } from './run-end.ts';
import { offerUpgrades } from './upgrade-offer.ts';

export const CAMPAIGN_CONTROLLER: ModeController<Run> = {
  threatView: () => 'shown',

  summary({ battle, game: { position } }) {
    const state = outcomeOf(position) ? ' won' : `, life ${position.alien.life}`;
    return `Campaign, battle ${battle} of ${BATTLES}${state}`;
  },

  present(run) {
    const { id, name, twist } = planetOf(run.battle);
    const specialObjects = objectsPresent(run.game.position.board, SPECIAL_OBJECTS).reverse();
    return {
      title: `${run.alienKind.name}, rank ${run.rank}, turn ${run.game.position.turnNumber}, seed ${shownSeed(run.seed)}`,
      place: `${name} ${stageOf(run.battle)}/${BATTLES_PER_PLANET}: ${twist.name}`,
      ground: id,
      alien: run.alienKind,
      legend: [...specialObjects, ...BASIC_LEGEND],
      traits: [twist, ...run.alienKind.traits],
      upgrades: run.upgrades,
    };
  },

  help: (run) => [
    heading('The campaign'),
    paragraph(
      `Win ${BATTLES} battles on one life. Each turn brings ${energyPerTurnOf(run)} energy. Zombies announce their steps and their strike, and keep to them unless you stand in the way. Life cannot rise above its limit; health left on the board is yours when you win.`,
    ),
    glossary(run.game.position.rules.traits),
    heading('Zombies met'),
    glossary(kindsDebuting(1, run.battle)),
    heading('On the board'),
    glossary([...objectsDebuting(1, run.battle).map(({ object }) => object), ...BASIC_LEGEND]),
  ],

  turnMessages(run, { frontend }): Message[] {
    const { position } = run.game;
    if (outcomeOf(position)) return [];
    const news = position.turnNumber === 1 ? mergeByName(introducedIn(run.battle)) : [];
    if (position.turnNumber === rankOf(run.rank).miasmaTurn - 1) {
      news.push(miasma(rankOf(run.rank).miasmaTurn));
    }
    const messages = news.map(
      ({ name, description }): Message => ({ text: `${name}: ${description}`, tone: 'accent' }),
    );
    const isFirst = run.tally.moves === 0 && !frontend.isPlain;
    return isFirst
      ? [...messages, { text: 'Tab plans a route. Marked tiles hurt if you stop there.' }]
      : messages;
  },

  record(run, { profile, now }) {
    // Most battles change no record, and an update waits for the disk.
    if (!runOutcome(run) && aliensUnlockedBy(run.tally).length === 0) return;
    profile.records.update((records) => recordBattle(records, run, dateOf(now())));
  },

  showResult: (run, session) =>
    runOutcome(run) ? endRun(run, session) : offerUpgrades(run, session),
};
