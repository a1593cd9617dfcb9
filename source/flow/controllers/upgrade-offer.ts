import { lifeAfterBattle, type Run, upgradesOffered } from '../../modes/campaign/run.ts';
import { BATTLES, planetOf } from '../../modes/campaign/schedule.ts';
import { splitWord } from '../answers.ts';
import { findCommand } from '../commands/command.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Session } from '../session.ts';
import { briefingFor, runMap, upgradeNames } from '../text/campaign.ts';
import { page, terms } from '../text/pages.ts';
import type { AfterResult } from './controller.ts';

/** Between two battles: what lies ahead, and one upgrade of three. */
export async function offerUpgrades(run: Run, session: Session): Promise<AfterResult> {
  const { frontend, dialogue } = session.context;
  const { alien } = run.game.position;
  const next = run.battle + 1;
  const healed = lifeAfterBattle(run) - alien.life;
  frontend.show(
    page(
      `Battle ${run.battle} of ${BATTLES} is won`,
      [
        runMap(run.battle),
        terms({
          Life: `${lifeAfterBattle(run)} of ${alien.maxLife}${healed > 0 ? `, after healing ${healed}` : ''}`,
          Upgrades: upgradeNames(run),
        }),
        ...briefingFor(next),
      ],
      { ground: planetOf(next).id },
    ),
  );

  const choices = upgradesOffered(run).map((upgrade, index) => ({
    answer: String(index + 1),
    label: upgrade.name,
    description: upgrade.description,
    picture: upgrade.id,
    upgrade,
  }));
  const question = {
    text: 'Take which upgrade?',
    expects: 'menu',
    choices,
    layout: 'cards',
    cancelsTo: 'menu',
  } as const;
  const parse = (answer: string): AfterResult | (typeof choices)[number] => {
    const [word, rest] = splitWord(answer);
    const command = findCommand(session.commands, word);
    if (!command?.worksBetweenBattles) return pickChoice(answer, choices);
    dialogue.typeAhead(rest);
    return { command: command.name };
  };
  const answer = (await unlessCancelled(dialogue.ask(question, parse))) ?? { command: 'menu' };
  if (typeof answer !== 'object' || !('upgrade' in answer)) return answer;
  session.dispatch({ type: 'pick-upgrade', upgrade: answer.upgrade.id });
  frontend.clearLog();
  session.sayTurnMessages(true);
  return 'playing';
}
