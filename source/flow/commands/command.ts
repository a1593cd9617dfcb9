import { normalize } from '../answers.ts';
import type { Session } from '../session.ts';

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What may follow on the same line, as help shows it. */
  readonly usage?: string;
  readonly description: string;
  /** True if it needs no board, and so works between battles too. */
  readonly worksBetweenBattles?: boolean;
  /** May throw a `InputError`, or `Cancelled`. */
  run(session: Session): Promise<void> | void;
}

export function findCommand(commands: readonly Command[], typed: string): Command | undefined {
  const word = normalize(typed);
  return commands.find(({ name, aliases }) => name === word || aliases?.includes(word));
}
