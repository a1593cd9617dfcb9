import { HEROES } from '../../modes/campaign/heroes.ts';
import {
  BATTLES,
  BATTLES_PER_PLANET,
  PLANETS,
  planetOf,
  stageOf,
} from '../../modes/campaign/planets.ts';
import { RANKS, rankOf } from '../../modes/campaign/ranks.ts';
import {
  battlesWon,
  lifeAfterBattle,
  newIn,
  nextBattle,
  offerOf,
  type Run,
  runOutcome,
  scoreOf,
} from '../../modes/campaign/run.ts';
import { tidy } from '../answers.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import { chooseRun } from '../menus/campaign.ts';
import type { Block } from '../port.ts';
import type { Table } from '../table.ts';
import { glossary, heading, page, paragraph, tallyTerms, terms } from '../words/pages.ts';
import type { Sequel } from './host.ts';

/** Between two battles: what lies ahead, and one upgrade of three. */
export async function offerUpgrades(run: Run, table: Table): Promise<Sequel> {
  const { port, talk } = table.context;
  const { alien } = run.game.position;
  const next = run.battle + 1;
  const news = newIn(next);
  const healed = lifeAfterBattle(run) - alien.life;
  port.show(
    page(`Battle ${run.battle} of ${BATTLES} is won`, [
      paragraph(journey(run.battle), planetOf(next).hue),
      terms({
        Life: `${lifeAfterBattle(run)} of ${alien.mostLife}${healed > 0 ? `, after healing ${healed}` : ''}`,
        Upgrades: upgradeNames(run),
      }),
      ...(news.length > 0 ? [heading(`Ahead on ${planetOf(next).name}`), glossary(news)] : []),
    ]),
  );

  const choices = offerOf(run).map((upgrade, index) => ({
    answer: String(index + 1),
    label: upgrade.name,
    about: upgrade.about,
    upgrade,
  }));
  const question = {
    text: 'Take which upgrade?',
    wants: 'menu',
    choices,
    cancelsTo: 'menu',
  } as const;
  const parse = (answer: string): Sequel | (typeof choices)[number] => {
    const [word = ''] = answer.split(/\s/);
    const command = table.commands.find(({ name, isAnytime }) => isAnytime && name === tidy(word));
    if (!command) return pickChoice(answer, choices);
    talk.typeAhead(answer.slice(word.length).trim());
    return { command: command.name };
  };
  const answer = (await unlessCancelled(talk.ask(question, parse))) ?? { command: 'menu' };
  if (typeof answer !== 'object' || !('upgrade' in answer)) return answer;
  table.update(nextBattle(run, answer.upgrade));
  port.clearLog();
  table.greet(true);
  return 'goes on';
}

export async function endRun(run: Run, table: Table): Promise<Sequel> {
  const { port, talk } = table.context;
  const outcome = runOutcome(run);
  const isWon = outcome === 'victory';
  const summary = terms({
    Score: `${scoreOf(run)}, as ${run.hero.name} at rank ${run.rank} (${rankOf(run.rank).name})`,
    Battles: `${battlesWon(run)} of ${BATTLES} won${isWon ? '' : `, fell on ${planetOf(run.battle).name}`}`,
    ...tallyTerms(run.tally),
    Upgrades: upgradeNames(run),
    Seed: run.seed,
  });
  port.show(page(isWon ? 'Victory!' : 'Defeat.', [summary, ...unlocksOf(run, isWon)], outcome));
  if (!(await unlessCancelled(talk.confirm('Another run?')))) return 'done';
  const match = await unlessCancelled(chooseRun(table.context));
  if (!match) return 'done';
  table.open({ match });
  return 'goes on';
}

function unlocksOf({ tally, rank }: Run, isWon: boolean): Block[] {
  const heroes = HEROES.filter(({ feat }) => feat?.isDone(tally)).map(({ name }) => name);
  const opened = [...heroes, ...(isWon && rank < RANKS.length ? [`rank ${rank + 1}`] : [])];
  return opened.length > 0 ? [paragraph(`This run earns you: ${opened.join(', ')}.`, 'amber')] : [];
}

function upgradeNames({ upgrades }: Run): string | false {
  return upgrades.length > 0 && upgrades.map(({ name }) => name).join(', ');
}

/** The whole run on a line, as in "Moss x-x-o-B". */
function journey(won: number): string {
  const markOf = (battle: number): string => {
    if (battle <= won) return 'x';
    return stageOf(battle) === BATTLES_PER_PLANET ? 'BOSS' : 'o';
  };
  return PLANETS.map(({ name }, planet) => {
    const battles = Array.from(
      { length: BATTLES_PER_PLANET },
      (_, stage) => planet * BATTLES_PER_PLANET + stage + 1,
    );
    return `${name} ${battles.map(markOf).join('─')}`;
  }).join('   ');
}
