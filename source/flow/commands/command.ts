import { tidy } from '../answers.ts';
import type { Table } from '../table.ts';

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What may follow on the same line, as help shows it. */
  readonly answers?: string;
  readonly about: string;
  /** True if it needs no board, and so works between battles too. */
  readonly isAnytime?: boolean;
  /** May throw a `Refusal`, or `Cancelled`. */
  run(table: Table): Promise<void> | void;
}

export function findCommand(commands: readonly Command[], typed: string): Command | undefined {
  const word = tidy(typed);
  return commands.find(({ name, aliases }) => name === word || aliases?.includes(word));
}
