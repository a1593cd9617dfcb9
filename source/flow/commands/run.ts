import { MAX_ZOMBIES } from '../../engine/position.ts';
import type { IllegalReason } from '../../modes/actions.ts';
import { IllegalActionError } from '../../modes/actions.ts';
import { InputError, refuse } from '../answers.ts';
import { Cancelled, unlessCancelled } from '../dialogue.ts';
import type { Question } from '../frontend.ts';
import type { Session } from '../session.ts';
import { quoted, suggestion } from '../text/phrases.ts';
import type { Command } from './command.ts';
import { findCommand } from './command.ts';

const WHY_NOT: Readonly<Record<IllegalReason, string>> = {
  'no-arrow': 'There is no arrow on that cell.',
  'no-energy': 'No energy left. Move, or undo a switch.',
  'no-switch': 'There is no switch to take back.',
  'no-solution': 'There is no way to win from here.',
  'alien-in-the-way': 'The Alien stands there. Place it somewhere else first.',
  'no-character': 'Only the Alien and zombies have life.',
  'too-many-zombies': `A board holds up to ${MAX_ZOMBIES} zombies.`,
  'out-of-place': 'That cannot be done now.',
};

/** Shows the board, and carries out one command. */
export async function takeCommand(session: Session): Promise<void> {
  const { frontend, dialogue } = session.context;
  frontend.show(session.scene);
  const prompt: Question = { text: '', expects: 'command', commands: namesOf(session) };
  const word = await unlessCancelled(
    dialogue.ask(prompt, (typed) => typed && parseCommand(typed, session).name, 'word'),
  );
  if (word) await runCommand(word, session);
  else if (word === undefined) session.hint = undefined;
}

export function parseCommand(typed: string, session: Session): Command {
  return (
    findCommand(session.commands, typed) ??
    refuse(
      `${quoted(typed)} is not a command.${suggestion(typed, namesOf(session)) || (session.visit ? ` Try "help", or go back to the ${session.visit.backTo}.` : ' Try "help".')}`,
    )
  );
}

export async function runCommand(name: string, session: Session): Promise<void> {
  const { dialogue } = session.context;
  const command = parseCommand(name, session);
  session.lookedAt = undefined;
  try {
    const extra = command.usage ? '' : dialogue.takeRest();
    if (extra) refuse(`Nothing may follow "${command.name}". Put ; between commands.`);
    await command.run(session);
  } catch (error) {
    if (error instanceof InputError) dialogue.reportError(error.message);
    else if (error instanceof IllegalActionError) dialogue.reportError(WHY_NOT[error.reason]);
    else if (error instanceof Cancelled) dialogue.say('Cancelled.', 'faint');
    else throw error;
  }
}

function namesOf({ commands }: Session): string[] {
  return commands.map(({ name }) => name);
}
