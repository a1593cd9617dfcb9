import {
  BATTLES,
  BATTLES_PER_PLANET,
  isBossBattle,
  PLANETS,
  planetOf,
} from '../../modes/campaign/planets.ts';
import { lifeAfterBattle, nextBattle, offerOf, type Run } from '../../modes/campaign/run.ts';
import { splitWord } from '../answers.ts';
import { findCommand } from '../commands/command.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Table } from '../table.ts';
import { briefingFor, upgradeNames } from '../words/campaign.ts';
import { page, paragraph, terms } from '../words/pages.ts';
import type { Sequel } from './host.ts';

/** Between two battles: what lies ahead, and one upgrade of three. */
export async function offerUpgrades(run: Run, table: Table): Promise<Sequel> {
  const { port, talk } = table.context;
  const { alien } = run.game.position;
  const next = run.battle + 1;
  const healed = lifeAfterBattle(run) - alien.life;
  port.show(
    page(`Battle ${run.battle} of ${BATTLES} is won`, [
      paragraph(journey(run.battle), planetOf(next).hue),
      terms({
        Life: `${lifeAfterBattle(run)} of ${alien.mostLife}${healed > 0 ? `, after healing ${healed}` : ''}`,
        Upgrades: upgradeNames(run),
      }),
      ...briefingFor(next),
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
    const [word, rest] = splitWord(answer);
    const command = findCommand(table.commands, word);
    if (!command?.isAnytime) return pickChoice(answer, choices);
    talk.typeAhead(rest);
    return { command: command.name };
  };
  const answer = (await unlessCancelled(talk.ask(question, parse))) ?? { command: 'menu' };
  if (typeof answer !== 'object' || !('upgrade' in answer)) return answer;
  table.update(nextBattle(run, answer.upgrade));
  port.clearLog();
  table.greet(true);
  return 'goes on';
}

/** The whole run on a line, as in "Moss x-x-o-BOSS". */
function journey(won: number): string {
  const markOf = (battle: number): string => {
    if (battle <= won) return 'x';
    return isBossBattle(battle) ? 'BOSS' : 'o';
  };
  return PLANETS.map(({ name }, planet) => {
    const battles = Array.from(
      { length: BATTLES_PER_PLANET },
      (_, stage) => planet * BATTLES_PER_PLANET + stage + 1,
    );
    return `${name} ${battles.map(markOf).join('─')}`;
  }).join('   ');
}
