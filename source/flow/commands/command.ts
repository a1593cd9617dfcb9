import type { Cell } from '../../engine/grid.ts';
import { normalize, splitWord } from '../answers.ts';
import type { Context } from '../context.ts';
import type { Block, BoardScene, ShownHint } from '../frontend.ts';
import type { Session } from '../session.ts';

/** What a mode adds to help. */
export interface ModeHelp {
  readonly rules: readonly Block[];
  /** The ids of what this game has shown, for the codex. */
  readonly met?: readonly string[];
}

/** A board on the screen that takes commands: a match in play, or a replay. */
export interface CommandTarget {
  readonly context: Context;
  readonly commands: readonly CommandName[];
  readonly scene: BoardScene;
  readonly help: ModeHelp;
  hint: ShownHint | undefined;
  showsThreats: boolean;
  lookedAt: Cell | undefined;
  /** Set when the player goes back to the title menu, or ends a visit. */
  hasExited: boolean;
}

/** What parsing, completion and help know of a command. */
export interface CommandName {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What may follow on the same line, as help shows it. */
  readonly usage?: string;
  readonly description: string;
  /** True if it belongs on the first page of help. */
  readonly isBasic?: boolean;
}

export interface Command<Target = Session> extends CommandName {
  /** True if it needs no board, and so works between battles too. */
  readonly worksBetweenBattles?: boolean;
  /** True if it works when the whole game is over. */
  readonly worksAtEnd?: boolean;
  /** May throw an `InputError`, or `Cancelled`. */
  readonly run: (target: Target) => Promise<void> | void;
}

export function findCommand<C extends CommandName>(
  commands: readonly C[],
  typed: string,
): C | undefined {
  const word = normalize(typed);
  return commands.find(({ name, aliases }) => name === word || aliases?.includes(word));
}

/** Finds a command in the answer to some other question, if that command may be given there. */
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
