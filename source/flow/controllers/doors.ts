import { HEALTH } from '../../content/objects/classic.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import { replacedBy } from '../../modes/campaign/build.ts';
import { penaltyNewIn } from '../../modes/campaign/endless.ts';
import { currentBattle } from '../../modes/campaign/rules.ts';
import { lifeAfterBattle, lifeAfterRest, type Run } from '../../modes/campaign/run.ts';
import { commandIn } from '../commands/command.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Page } from '../frontend.ts';
import type { Choice, Question } from '../question.ts';
import type { Session } from '../session.ts';
import { buildText, buildView, pictureOf } from '../text/build.ts';
import { battleName, runMap } from '../text/campaign.ts';
import { doorText, doorView } from '../text/doors.ts';
import { page, paragraph, terms } from '../text/pages.ts';
import type { AfterResult } from './controller.ts';
import { canDrop, type DoorAnswer, DROP, parseDoorAnswer, REST } from './door-answers.ts';

export function doorsPage(run: Run): Page {
  const { alien } = run.game.position;
  const healed = lifeAfterBattle(run) - alien.life;
  const life = `${lifeAfterBattle(run)} of ${alien.maxLife}${healed > 0 ? `, after healing ${healed}` : ''}`;
  const penalty = penaltyNewIn(run, run.path.length + 1);
  const blocks = [
    ...(penalty
      ? [paragraph(`The next planet adds ${penalty.name}: ${penalty.description}`, 'bad')]
      : []),
    runMap(run),
    terms({ Life: life, Build: buildText(run.upgrades) }),
  ];
  return page(`${battleName(run)} is won`, blocks, {
    ground: currentBattle(run).planet.id,
    build: buildView(run, life),
  });
}

/** Between two battles: one door of three, or a rest. */
export async function offerDoors(run: Run, session: Session): Promise<AfterResult> {
  const { frontend, dialogue } = session.context;
  const ask = async (picked?: Upgrade): Promise<DoorAnswer> => {
    const choices = choicesOf(run, picked);
    const parse = (typed: string): DoorAnswer =>
      commandIn(typed, session, 'worksBetweenBattles') ??
      parseDoorAnswer(typed, { run, choices, picked });
    const question: Question = {
      text: 'Take which upgrade?',
      expects: 'menu',
      choices,
      layout: 'doors',
      drops: dropsOf(run, picked),
      cancelsTo: 'menu',
    };
    return (await unlessCancelled(dialogue.ask(question, parse))) ?? { command: 'menu' };
  };
  let answer = await ask();
  while ('picked' in answer) answer = await ask(answer.picked);
  if ('command' in answer) return answer;
  session.dispatch(answer.action);
  frontend.clearLog();
  session.sayTurnMessages(true);
  return 'playing';
}

function choicesOf(run: Run, picked: Upgrade | undefined): Choice[] {
  const doors = run.doors.map((each, index): Choice => {
    const door = doorView(run, each, picked);
    return {
      answer: String(index + 1),
      label: each.upgrade?.name ?? 'Heal',
      description: doorText(door),
      picture: each.upgrade ? pictureOf(each.upgrade) : HEALTH.id,
      door,
    };
  });
  return [
    ...doors,
    {
      answer: REST,
      label: 'Rest',
      description: `No upgrade: heal to ${lifeAfterRest(run)}, and fight door 1's battle.`,
      isMinor: true,
    },
    { answer: 'review', label: 'Review', isMinor: true },
  ];
}

function dropsOf(run: Run, picked: Upgrade | undefined): Question['drops'] {
  if (!canDrop(run)) return undefined;
  const door = run.doors.findIndex(({ upgrade }) => upgrade && replacedBy(run, upgrade));
  return {
    answers: run.upgrades.map(({ baseName }) => `${DROP} ${baseName}`),
    picked: picked && run.upgrades.indexOf(picked),
    advice: `"${door + 1} ${DROP} NAME" gives up another upgrade.`,
  };
}
