import { switchArrows } from '../../engine/switches.ts';
import { withHint } from '../../modes/match.ts';
import { refuse } from '../answers.ts';
import type { Command } from './command.ts';
import { arrowCommand, send, turnArrow } from './moves.ts';

export const HINT: Command = {
  name: 'hint',
  about: 'Suggest a plan. The summary counts hints.',
  run(table) {
    const { talk } = table.context;
    const { position } = table;
    const { switches, direction, says } = table.host.hint(table.match);
    // Asking again for the same hint gives nothing more away.
    if (table.hinted !== position) table.update(withHint(table.match));
    table.hinted = position;
    table.proposal = { switches, direction, preview: switchArrows(position, switches) };
    const commands = [...switches.map(arrowCommand), ...(direction ? [direction] : [])];
    talk.say(says, 'amber');
    talk.say(`Try: ${commands.join('; ')}`, 'amber');
  },
};

export const ACCEPT: Command = {
  name: 'accept',
  aliases: ['y'],
  about: 'Do what the hint suggests.',
  async run(table) {
    const { switches, direction } =
      table.proposal ?? refuse('There is no hint to accept. Ask for one with "hint".');
    for (const order of switches) turnArrow(table, order);
    if (direction) await send(table, direction);
  },
};
