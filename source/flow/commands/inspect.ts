import { isAlive, zombieWithDigit } from '../../engine/position.ts';
import { parseDirection, refuse } from '../answers.ts';
import { setPreferences } from '../context.ts';
import { describeBoard, describeCell } from '../text/board.ts';
import { describeRoute } from '../text/route.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';
import { WHICH_WAY } from './moves.ts';

export const PLAN: Command = {
  name: 'plan',
  usage: '[DIRECTION]',
  description: 'Tell a route in words, without moving.',
  async run({ context: { dialogue }, position }) {
    for (const line of describeRoute(position, await dialogue.ask(WHICH_WAY, parseDirection))) {
      dialogue.say(line);
    }
  },
};

export const LOOK: Command = {
  name: 'look',
  aliases: ['inspect'],
  usage: '[ROW COLUMN | zDIGIT]',
  description: 'Describe what is on a cell, or a zombie.',
  async run(session) {
    const {
      context: { dialogue },
      position,
    } = session;
    const typed = dialogue.takeRest();
    const digit = /^(?:z|zombie)\s*(\d+)$/i.exec(typed)?.[1];
    const zombie = zombieWithDigit(position, Number(digit));
    if (digit && !(zombie && isAlive(zombie))) refuse(`Zombie ${digit} is not on the board.`);
    if (!zombie) dialogue.typeAhead(typed);
    session.lookedAt = zombie?.cell ?? (await askCell(session, true));
    for (const line of describeCell(position, session.lookedAt)) dialogue.say(line);
  },
};

export const THREATS: Command = {
  name: 'threats',
  description: 'Show or hide the cells where zombies can hurt you.',
  run(session) {
    session.showsThreats = !session.showsThreats;
    if (session.controller.threatView === 'remembered')
      setPreferences(session.context, { threats: session.showsThreats });
    session.context.frontend.say({
      text: `Threatened cells are ${session.showsThreats ? 'shown' : 'hidden'}.`,
      tone: 'faint',
      isDetail: true,
    });
  },
};

export const BOARD: Command = {
  name: 'board',
  description: 'Give the board, the fighters and the forecast as text.',
  run: (session) => session.context.frontend.read(describeBoard(session.scene)),
};
