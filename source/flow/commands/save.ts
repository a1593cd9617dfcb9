import { writeBoardFile } from '../../storage/board-file/write.ts';
import {
  freeName,
  type OwnFile,
  obstacleAt,
  savedFile,
  withCheckLine,
} from '../../storage/own-file.ts';
import { isSameFile, saveText } from '../../storage/saves.ts';
import { refuse } from '../answers.ts';
import { QuitRequested } from '../frontend.ts';
import type { Session } from '../session.ts';
import { fileArgument, programCall } from '../shell.ts';
import { type Command, findCommand } from './command.ts';
import { askToReplace, storageErrorMessage, unquoted } from './file-names.ts';

export const SAVE: Command = {
  name: 'save',
  usage: '[FILE]',
  description: 'Save the game to a file, and play on.',
  isBasic: true,
  worksBetweenBattles: true,
  run: (session) => save(session),
};

export const EXPORT: Command = {
  name: 'export',
  usage: '[FILE]',
  description: 'Write the replay of this game to a file.',
  worksBetweenBattles: true,
  worksAtEnd: true,
  async run(session) {
    const { dialogue } = session.context;
    const { text, missing } = session.keeper?.replay ?? refuse('This game has no replay.');
    const usualName = `${session.match.mode}-replay.avz`;
    const name = await askToWrite(session, { verb: 'Export', usualName, text });
    dialogue.say(`Exported. Watch it with: ${programCall()} replay ${fileArgument(name)}`, 'good');
    if (missing) dialogue.say(missing, 'accent');
  },
};

export async function save(session: Session): Promise<void> {
  const { match, controller, keeper, context } = session;
  const finalText = controller.finalText?.(match);
  const text = finalText ?? withCheckLine(writeBoardFile(match));
  const own = keeper?.latestFile;
  const name = await askToWrite(session, {
    verb: 'Save',
    usualName: usualNameOf(session),
    text,
    own,
  });
  if (keeper) keeper.file = savedFile(name, text);
  if (finalText) context.profile.autosaves.finish();
  context.dialogue.say(`Saved as ${name}.`, 'good');
}

/** A handwritten file is not offered, and neither is that of an earlier draft. */
function usualNameOf({ keeper, match }: Session): string {
  if (keeper?.file && !keeper.file.isHandwritten) return keeper.file.name;
  const name = keeper?.file?.name ?? `${match.mode}.avz`;
  return keeper?.latestFile ? freeName(name, undefined) : name;
}

const NOT_DONE = {
  Save: 'The game has not been saved.',
  Export: 'The replay has not been exported.',
};

interface Writing {
  readonly verb: keyof typeof NOT_DONE;
  readonly usualName: string;
  readonly text: string;
  /** The one file that may be replaced without a question. */
  readonly own?: OwnFile;
}

/** Asks for names until the text is written under one, and returns that. */
async function askToWrite(session: Session, writing: Writing): Promise<string> {
  const { dialogue, frontend } = session.context;
  // In "save; quit" no name is meant, and the usual one will do.
  if (findCommand(session.commands, dialogue.nextCommand)) dialogue.typeAhead(writing.usualName);
  try {
    for (;;) {
      const name = await askName(session, writing);
      if (name && write(session, name, writing.text)) return name;
    }
  } catch (error) {
    if (error instanceof QuitRequested) frontend.sayLast(NOT_DONE[writing.verb]);
    throw error;
  }
}

/** Nothing if the name is taken, and the player would rather keep that file. */
async function askName(session: Session, writing: Writing): Promise<string | undefined> {
  const { dialogue, frontend } = session.context;
  const { verb, usualName, own } = writing;
  const name = await dialogue.ask(
    { text: `${verb} as which file?`, expects: 'text', defaultAnswer: usualName, isName: true },
    unquoted,
    'line',
  );
  const obstacle = obstacleAt(name, own);
  if (!obstacle) return name;
  const state = `${name} ${obstacle === 'exists' ? 'exists' : 'has changed on disk'}`;
  const isOwn = own !== undefined && isSameFile(name, own.name);
  const choice = await askToReplace(session, state, isOwn);
  if (choice !== 'keep both') return choice === 'replace' ? name : undefined;
  // The file of an earlier draft is replaced only where it is named.
  const free = freeName(name, own === session.keeper?.file ? own : undefined);
  frontend.sayLast(`${state}, so this goes to ${free}.`);
  return free;
}

function write({ context }: Session, name: string, text: string): boolean {
  try {
    saveText(name, text);
    return true;
  } catch (error) {
    context.dialogue.reportError(storageErrorMessage(error));
    return false;
  }
}
