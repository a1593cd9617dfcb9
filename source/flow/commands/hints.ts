import { withHint } from '../../modes/match.ts';
import { refuse } from '../answers.ts';
import type { Proposal } from '../port.ts';
import type { Command } from './command.ts';
import { send, turnArrow } from './moves.ts';

export const HINT: Command = {
  name: 'hint',
  about: 'Suggest a plan. The summary counts hints.',
  run(table) {
    const { talk } = table.context;
    const { proposal, says } = table.host.hint(table.match);
    // Asking again for the same hint gives nothing more away.
    if (!table.proposal) table.update(withHint(table.match));
    table.proposal = proposal;
    talk.say(says, 'amber');
    talk.say(`Try: ${asCommands(proposal)}`, 'amber');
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

function asCommands({ switches, direction }: Proposal): string {
  const orders = switches.map(
    ({ cell, direction: way }) => `arrow ${cell.row + 1} ${cell.column + 1} ${way}`,
  );
  return [...orders, ...(direction ? [direction] : [])].join('; ');
}
