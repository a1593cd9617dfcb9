import { thoseOn } from '../../engine/board.ts';
import { outcomeOf } from '../../engine/position.ts';
import { FOES } from '../../modes/campaign/foes.ts';
import { namesEarnedBy } from '../../modes/campaign/heroes.ts';
import { NOVELTIES } from '../../modes/campaign/objects.ts';
import { BATTLES, BATTLES_PER_PLANET, planetOf, stageOf } from '../../modes/campaign/planets.ts';
import { rankOf } from '../../modes/campaign/ranks.ts';
import { incomeOf, miasma, perksOf } from '../../modes/campaign/rules.ts';
import { newIn, type Run, runOutcome } from '../../modes/campaign/run.ts';
import { move } from '../../modes/match.ts';
import { addBattle } from '../../storage/results.ts';
import type { Note } from '../port.ts';
import { BASIC_LEGEND } from '../words/help.ts';
import { glossary, heading, merged, paragraph } from '../words/pages.ts';
import { dateOf } from '../words/time.ts';
import { battleHint } from './advice.ts';
import type { Host } from './host.ts';
import { endRun } from './run-end.ts';
import { offerUpgrades } from './upgrade-offer.ts';

export const CAMPAIGN_HOST: Host<Run> = {
  summary({ battle, game: { position } }) {
    const state = outcomeOf(position) ? ' won' : `, life ${position.alien.life}`;
    return `Campaign, battle ${battle} of ${BATTLES}${state}`;
  },

  dress(run) {
    const { name, hue, ground, twist } = planetOf(run.battle);
    const novelties = thoseOn(run.game.position.board, NOVELTIES).reverse();
    return {
      title: `${run.hero.name}, rank ${run.rank}, turn ${run.game.position.turnNumber}, seed ${run.seed}`,
      boardName: `${name} ${stageOf(run.battle)}/${BATTLES_PER_PLANET}: ${twist.name}`,
      hue,
      ground,
      legend: [...novelties, ...BASIC_LEGEND],
      novelties,
      guide: [
        ...new Set(run.game.position.zombies.map(({ kind }) => kind)),
        twist,
        ...run.hero.gifts,
        ...run.upgrades,
      ],
    };
  },

  help: (run) => [
    heading('The campaign'),
    paragraph(
      `Win ${BATTLES} battles on one life. Each turn brings ${incomeOf(run)} energy. Zombies announce their steps and their strike, and keep to them unless you stand in the way. On the grid lines, a red arrow is a step to come and a double line is a shield; + marks where a zombie will appear. Life cannot rise above its limit; health left on the board is yours when you win.`,
    ),
    glossary(perksOf(run)),
    heading('Zombies met'),
    glossary(met(FOES, run)),
    heading('On the board'),
    glossary([...met(NOVELTIES, run), ...BASIC_LEGEND]),
  ],

  greet(run, { port }): Note[] {
    const { position } = run.game;
    if (outcomeOf(position)) return [];
    const news = position.turnNumber === 1 ? merged(newIn(run.battle)) : [];
    if (position.turnNumber === rankOf(run.rank).miasma - 1) {
      news.push(miasma(rankOf(run.rank).miasma));
    }
    const notes = news.map(
      ({ name, about }): Note => ({ text: `${name}: ${about}`, hue: 'amber' }),
    );
    const isFirst = run.tally.moves === 0 && !port.isPlain;
    return isFirst ? [...notes, { text: 'Tab plans a route. ! marks danger.' }] : notes;
  },

  move,
  hint: ({ game }) => battleHint(game.position),
  isFinished: (run) => runOutcome(run) !== undefined,
  record(run, { profile, now }) {
    // Most battles change no record, and an update waits for the disk.
    if (!runOutcome(run) && namesEarnedBy(run.tally).length === 0) return;
    profile.records.update((records) => addBattle(records, run, dateOf(now())));
  },

  conclude: (run, table) => (runOutcome(run) ? endRun(run, table) : offerUpgrades(run, table)),
};

function met<T extends { readonly debut: number }>(entries: readonly T[], { battle }: Run): T[] {
  return entries.filter(({ debut }) => debut <= battle);
}
