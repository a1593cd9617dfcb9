import { normalize, splitWord } from '../answers.ts';
import type { Session } from '../session.ts';

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What may follow on the same line, as help shows it. */
  readonly usage?: string;
  readonly description: string;
  /** True if it needs no board, and so works between battles too. */
  readonly worksBetweenBattles?: boolean;
  /** True if it works when the whole game is over. */
  readonly worksAtEnd?: boolean;
  /** May throw an `InputError`, or `Cancelled`. */
  run(session: Session): Promise<void> | void;
}

export function findCommand(commands: readonly Command[], typed: string): Command | undefined {
  const word = normalize(typed);
  return commands.find(({ name, aliases }) => name === word || aliases?.includes(word));
}

/** The command that an answer to some other question starts with, if it may be given there. */
export function commandIn(
  answer: string,
  { commands, context }: Session,
  when: 'worksBetweenBattles' | 'worksAtEnd',
): { command: string } | undefined {
  const [word, rest] = splitWord(answer);
  const command = findCommand(commands, word);
  if (!command?.[when]) return undefined;
  if (rest) context.dialogue.typeAhead(rest);
  return { command: command.name };
}
