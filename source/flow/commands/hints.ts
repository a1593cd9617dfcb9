import { withPlan } from '../../engine/switches.ts';
import { actionsOf, illegal } from '../../modes/actions.ts';
import type { Hint } from '../../modes/hint.ts';
import { solve } from '../../modes/puzzle/solve.ts';
import { refuse } from '../answers.ts';
import { explainHint, nudgesFor } from '../text/hints.ts';
import type { Command } from './command.ts';
import { commandsFor, perform } from './perform.ts';

export const HINT: Command = {
  name: 'hint',
  description: 'Suggest a plan. Your hints are counted.',
  isBasic: true,
  run(session) {
    const { dialogue } = session.context;
    session.dispatch({ type: 'hint' });
    const hint = session.match.hint as Hint;

    const preview = withPlan(session.position, hint);
    session.hint = { ...hint, preview };

    dialogue.say(explainHint(hint, preview), 'accent');
    dialogue.say(`Try: ${commandsFor(hint)}`, 'accent');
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

export const NUDGE: Command = {
  name: 'nudge',
  description: 'Get a clue that costs no star.',
  run(session) {
    const nudges = nudgesFor(
      solve(session.position).solutions[0] ?? illegal('no-solution'),
      session.position,
    );
    session.context.dialogue.say(nudges[session.nudges++ % nudges.length] as string, 'accent');
  },
};
