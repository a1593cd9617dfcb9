import { switchArrows } from '../../engine/switches.ts';
import { actionsOf } from '../../modes/actions.ts';
import type { Hint } from '../../modes/hint.ts';
import { refuse } from '../answers.ts';
import { explainHint } from '../text/hints.ts';
import type { Command } from './command.ts';
import { arrowCommand, perform } from './moves.ts';

export const HINT: Command = {
  name: 'hint',
  description: 'Suggest a plan. The summary counts hints.',
  run(session) {
    const { dialogue } = session.context;
    session.dispatch({ type: 'hint' });
    const hint = session.match.hint as Hint;
    const { switches, direction } = hint;
    const preview = switchArrows(session.position, switches);
    session.hint = { ...hint, preview };
    const commands = [...switches.map(arrowCommand), ...(direction ? [direction] : [])];
    dialogue.say(explainHint(hint, preview), 'accent');
    dialogue.say(`Try: ${commands.join('; ')}`, 'accent');
    const notice = session.controller.hintNotice?.(session.match);
    if (notice) dialogue.say(notice, 'bad');
  },
};

export const ACCEPT: Command = {
  name: 'accept',
  aliases: ['y'],
  description: 'Do what the hint suggests.',
  async run(session) {
    const hint = session.hint ?? refuse('There is no hint to accept. Ask for one with "hint".');
    for (const action of actionsOf(hint)) await perform(session, action);
  },
};
