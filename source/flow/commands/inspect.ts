import { OBJECTS } from '../../content/index.ts';
import { isAlive, outcomeOf, type Position, zombieWithDigit } from '../../engine/position.ts';
import { normalize, parseDirection, refuse, splitWord } from '../answers.ts';
import { type Context, setPreferences } from '../context.ts';
import { openHelp } from '../help/open.ts';
import { atDeparture } from '../queries.ts';
import { describeBoard, describeCell, describeLine, describeObjects } from '../text/board.ts';
import { describeRoute } from '../text/route.ts';
import { askCell, askIndex } from './cells.ts';
import type { Command, CommandTarget } from './command.ts';
import { WHICH_WAY } from './moves.ts';

export const PLAN: Command = {
  name: 'plan',
  usage: '[DIRECTION]',
  description: 'Describe a route without moving.',
  run: ({ context, position }) => tellRoute(context, position),
};

export async function tellRoute(
  { frontend, dialogue }: Context,
  position: Position,
): Promise<void> {
  const direction = await dialogue.ask(WHICH_WAY, parseDirection);
  frontend.aim(direction);
  for (const line of describeRoute(position, direction)) dialogue.say(line);
}

export const LOOK: Command<CommandTarget> = {
  name: 'look',
  aliases: ['inspect'],
  usage: '[ROW COLUMN | zDIGIT | row N | column N | OBJECT]',
  description: 'Describe what is there. Try "look arrows".',
  async run(session) {
    const { dialogue } = session.context;
    const position = atDeparture(session.scene.position);
    const typed = dialogue.takeRest();
    const [word, rest] = splitWord(normalize(typed));
    if (word === 'row' || word === 'column') {
      dialogue.typeAhead(rest);
      return dialogue.say(describeLine(position, word, await askIndex(session, word, 'rest')));
    }
    const named = OBJECTS.find(({ name }) =>
      [word, word.replace(/s$/, '')].includes(name.toLowerCase()),
    );
    if (named) {
      for (const line of describeObjects(position, named.name)) dialogue.say(line);
      return;
    }
    const digit = /^(?:z|zombie)\s*(\d+)$/i.exec(typed)?.[1];
    const zombie = zombieWithDigit(position, Number(digit));
    if (digit && !(zombie && isAlive(zombie))) refuse(`Zombie ${digit} is not on the board.`);
    if (!zombie) dialogue.typeAhead(typed);
    session.lookedAt = zombie?.cell ?? (await askCell(session, { isLast: true }));
    for (const line of describeCell(position, session.lookedAt)) dialogue.say(line);
  },
};

export const THREATS: Command = {
  name: 'threats',
  description: 'Show or hide the tiles where you can be hurt.',
  run(session) {
    toggleThreats(session);
    if (!session.visit && session.controller.threatView(session.match) === 'remembered')
      setPreferences(session.context, { threats: session.showsThreats });
  },
};

export function toggleThreats(target: CommandTarget): void {
  target.showsThreats = !target.showsThreats;
  target.context.frontend.say({
    text: `Threatened tiles are ${target.showsThreats ? 'shown' : 'hidden'}.`,
    tone: 'faint',
    isDetail: true,
  });
}

export const BOARD: Command<CommandTarget> = {
  name: 'board',
  description: 'Show the battle as text, or its last board.',
  worksAtEnd: true,
  worksBetweenBattles: true,
  async run({ context: { frontend }, scene }) {
    if (scene.activity !== 'playing' || !outcomeOf(scene.position))
      return frontend.read(describeBoard(scene));
    frontend.show(scene);
    frontend.describe(scene);
    await frontend.linger();
  },
};

export const LEGEND: Command<CommandTarget> = {
  name: 'legend',
  description: "Explain this board's marks and pieces.",
  run: (target) => openHelp(target, ['marks', 'board']),
};
