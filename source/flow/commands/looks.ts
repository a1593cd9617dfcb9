import { isAlive, zombieNumbered } from '../../engine/position.ts';
import { parseDirection, refuse } from '../answers.ts';
import { prefer } from '../context.ts';
import { boardInWords, cellInWords } from '../words/board.ts';
import { routeInWords } from '../words/route.ts';
import { askCell } from './cells.ts';
import type { Command } from './command.ts';
import { WHICH_WAY } from './moves.ts';

export const PLAN: Command = {
  name: 'plan',
  answers: '[DIRECTION]',
  about: 'Tell a route in words, without moving.',
  async run({ context: { talk }, position }) {
    for (const line of routeInWords(position, await talk.ask(WHICH_WAY, parseDirection))) {
      talk.say(line);
    }
  },
};

export const LOOK: Command = {
  name: 'look',
  aliases: ['inspect'],
  answers: '[ROW COLUMN | zDIGIT]',
  about: 'Describe what is on a cell, or a zombie.',
  async run(table) {
    const {
      context: { talk },
      position,
    } = table;
    const typed = talk.takeRest();
    const digit = /^(?:z|zombie)\s*(\d+)$/i.exec(typed)?.[1];
    const zombie = zombieNumbered(position, Number(digit));
    if (digit && !(zombie && isAlive(zombie))) refuse(`Zombie ${digit} is not on the board.`);
    if (!zombie) talk.typeAhead(typed);
    for (const line of cellInWords(position, zombie?.cell ?? (await askCell(table, true)))) {
      talk.say(line);
    }
  },
};

export const THREATS: Command = {
  name: 'threats',
  about: 'Show or hide the cells where zombies can hurt you.',
  run(table) {
    table.showsThreats = !table.showsThreats;
    if (table.match.mode === 'classic') prefer(table.context, { threats: table.showsThreats });
    table.context.port.say({
      text: `Threatened cells are ${table.showsThreats ? 'shown' : 'hidden'}.`,
      hue: 'faint',
      isPassing: true,
    });
  },
};

export const BOARD: Command = {
  name: 'board',
  about: 'Give the board, the fighters and the forecast as text.',
  run: (table) => table.context.port.read(boardInWords(table.scene)),
};
