import { HEALTH } from '../../content/objects/classic.ts';
import { countIn, familyOf, MASTERY_FROM, masteryAt } from '../../content/upgrades/index.ts';
import type { AdvanceAction } from '../../modes/actions.ts';
import type { Door } from '../../modes/campaign/doors.ts';
import { BOSS, ELITE } from '../../modes/campaign/encounters.ts';
import { currentBattle } from '../../modes/campaign/rules.ts';
import { lifeAfterBattle, lifeAfterRest, type Run } from '../../modes/campaign/run.ts';
import { BATTLES } from '../../modes/campaign/schedule.ts';
import { commandIn } from '../commands/command.ts';
import { pickChoice, unlessCancelled } from '../dialogue.ts';
import type { Page } from '../frontend.ts';
import type { Choice } from '../question.ts';
import type { Session } from '../session.ts';
import { familyCounts, pictureOf, runMap } from '../text/campaign.ts';
import { page, terms } from '../text/pages.ts';
import type { AfterResult } from './controller.ts';

export function doorsPage(run: Run): Page {
  const { alien } = run.game.position;
  const healed = lifeAfterBattle(run) - alien.life;
  const life = `${lifeAfterBattle(run)} of ${alien.maxLife}${healed > 0 ? `, after healing ${healed}` : ''}`;
  const blocks = [runMap(run), terms({ Life: life, Build: familyCounts(run) })];
  return page(`Battle ${run.path.length} of ${BATTLES} is won`, blocks, {
    ground: currentBattle(run).planet.id,
  });
}

/** Between two battles: one door of three, or a rest. */
export async function offerDoors(run: Run, session: Session): Promise<AfterResult> {
  const { frontend, dialogue } = session.context;
  const choices: (Choice & ({ action: AdvanceAction } | { command: string }))[] = [
    ...run.doors.map((door, index) => ({
      ...doorChoice(run, door),
      answer: String(index + 1),
      action: { type: 'pick-door', door: index } as const,
    })),
    {
      answer: 'rest',
      label: 'Rest',
      description: `No upgrade: heal to ${lifeAfterRest(run)}, and fight choice 1's battle.`,
      isMinor: true,
      action: { type: 'rest' },
    },
    { answer: 'review', label: 'Review', isMinor: true, command: 'review' },
  ];
  const parse = (answer: string): { command: string } | { action: AdvanceAction } =>
    commandIn(answer, session, 'worksBetweenBattles') ?? pickChoice(answer, choices);
  const question = {
    text: 'Take which upgrade?',
    expects: 'menu',
    choices,
    layout: 'cards',
    cancelsTo: 'menu',
  } as const;
  const answer = (await unlessCancelled(dialogue.ask(question, parse))) ?? { command: 'menu' };
  if ('command' in answer) return answer;
  session.dispatch(answer.action);
  frontend.clearLog();
  session.sayTurnMessages(true);
  return 'playing';
}

function doorChoice(run: Run, { planet, encounter, upgrade }: Door): Omit<Choice, 'answer'> {
  const isNewPlanet = planet !== currentBattle(run).planet;
  const what =
    encounter === BOSS
      ? `Boss: ${planet.boss.name}`
      : `${encounter.name}: ${encounter.description}`;
  const footnote = isNewPlanet
    ? `To ${planet.name}${encounter === ELITE ? ' (elite battle)' : ''}. ${planet.twist.description}`
    : what;
  if (!upgrade)
    return {
      label: 'Heal',
      description: `Heal to ${lifeAfterRest(run)}.`,
      picture: HEALTH.id,
      footnote,
    };
  const family = familyOf(upgrade);
  const count = countIn(family, run.upgrades) + 1;
  const mastery = masteryAt(family, count);
  return {
    label: upgrade.name,
    tag: `${family.name} ${count}${count >= MASTERY_FROM ? ': mastery' : ` of ${MASTERY_FROM}`}`,
    description: `${upgrade.isRare ? 'Rare. ' : ''}${upgrade.description}`,
    remark: mastery
      ? `${family.name} mastery: ${mastery.description}`
      : `With ${MASTERY_FROM} ${family.name} upgrades, you get a bonus.`,
    picture: pictureOf(upgrade),
    footnote,
  };
}
