import { MAX_ZOMBIES } from '../../engine/position.ts';
import { IllegalActionError, type IllegalReason } from '../../modes/actions.ts';
import { InputError, refuse } from '../answers.ts';
import { Cancelled, unlessCancelled } from '../dialogue.ts';
import type { Question } from '../question.ts';
import { quoted, suggestion } from '../text/phrases.ts';
import { type Command, type CommandTarget, findCommand } from './command.ts';

const WHY_NOT: Readonly<Record<IllegalReason, string>> = {
  'no-arrow': 'There is no arrow on that tile.',
  'no-energy': 'No energy left. Move, or undo a switch.',
  'no-switch': 'There is no switch to take back.',
  'no-power': 'Only the aliens of the campaign have powers.',
  'not-charged': 'Your power is not ready. Take more arrows to recharge it.',
  'bad-aim': 'Your power cannot be used there.',
  'not-held': 'You do not hold that upgrade.',
  'no-need-to-drop': 'That upgrade needs no free slot, so nothing has to be dropped.',
  'no-solution': 'There is no way to win from here.',
  'alien-in-the-way': 'The Alien stands there. Place it somewhere else first.',
  'no-character': 'Only the Alien and zombies have life.',
  'too-many-zombies': `A board holds up to ${MAX_ZOMBIES} zombies.`,
  'out-of-place': 'That cannot be done now.',
};

type Commanded<Target> = { readonly commands: readonly Command<Target>[] } & Omit<
  CommandTarget,
  'commands'
>;

/** Shows the board, and carries out one command. */
export async function takeCommand<T extends Commanded<T>>(target: T): Promise<void> {
  const { frontend, dialogue } = target.context;
  frontend.show(target.scene);
  const prompt: Question = { text: '', expects: 'command', commands: namesOf(target) };
  const word = await unlessCancelled(
    dialogue.ask(prompt, (typed) => typed && parseCommand(typed, target).name, 'word'),
  );
  if (word) await runCommand(word, target);
  else if (word === undefined) target.hint = undefined;
}

export function parseCommand<T extends Commanded<T>>(typed: string, target: T): Command<T> {
  const command = findCommand<Command<T>>(target.commands, typed);
  if (command) return command;
  const { backTo } = target.scene;
  const advice = backTo ? ` Try "help", or go back to the ${backTo}.` : ' Try "help".';
  return refuse(
    `${quoted(typed)} is not a command.${suggestion(typed, namesOf(target)) || advice}`,
  );
}

export async function runCommand<T extends Commanded<T>>(name: string, target: T): Promise<void> {
  const { dialogue } = target.context;
  const command = parseCommand(name, target);
  target.lookedAt = undefined;
  try {
    const extra = command.usage ? '' : dialogue.takeRest();
    if (extra) refuse(`Nothing may follow "${command.name}". Put ; between commands.`);
    await command.run(target);
  } catch (error) {
    if (error instanceof InputError) dialogue.reportError(error.message);
    else if (error instanceof IllegalActionError) dialogue.reportError(WHY_NOT[error.reason]);
    else if (error instanceof Cancelled) dialogue.say('Cancelled.', 'faint');
    else throw error;
  }
}

function namesOf({ commands }: CommandTarget): string[] {
  return commands.map(({ name }) => name);
}
