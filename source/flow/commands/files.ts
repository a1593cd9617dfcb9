import { StorageError } from '../../storage/files.ts';
import {
  exists,
  listSaves,
  loadMatch,
  resolveName,
  saveMatch,
  saveReplay,
  saveText,
} from '../../storage/saves.ts';
import { refuse, splitWord, toYesOrNo } from '../answers.ts';
import type { Context } from '../context.ts';
import { summaryOf } from '../controllers/index.ts';
import type { MatchSource, Session } from '../session.ts';
import { page, paragraph } from '../text/pages.ts';
import { ago } from '../text/time.ts';
import { type Command, findCommand } from './command.ts';

export const SAVE: Command = {
  name: 'save',
  usage: '[FILE]',
  description: 'Save to a file, and go on.',
  worksBetweenBattles: true,
  run: save,
};

export const LOAD: Command = {
  name: 'load',
  usage: '[y|n] [FILE]',
  description: 'Play a saved game or a typed board.',
  worksBetweenBattles: true,
  async run(session) {
    const { dialogue } = session.context;
    // The name is that of the file to load, so it must not answer the questions about saving.
    const typed = dialogue.takeRest();
    const [word, rest] = splitWord(typed);
    const [answer, name] = toYesOrNo(word) === undefined ? ['', typed] : [word, rest];
    dialogue.typeAhead(answer);
    if (await dialogue.confirm('Save the game in play first?', 'word')) await save(session);
    if (name) dialogue.typeAhead(name);
    session.open(await askToLoad(session.context));
  },
};

export const EXPORT: Command = {
  name: 'export',
  usage: '[FILE]',
  description: 'Write the replay of this game to a file.',
  worksBetweenBattles: true,
  worksAtEnd: true,
  async run(session) {
    const name = await askToWrite(
      session,
      { text: 'Export as which file?', defaultAnswer: `${session.match.mode}-replay.avz` },
      (file) => saveReplay(file, session.history),
    );
    session.context.dialogue.say(`Exported. Watch it with: alien-vs-zombie replay ${name}`, 'good');
  },
};

async function save(session: Session): Promise<void> {
  const { match, controller, file, context } = session;
  const text = controller.finalText?.(match);
  session.file = await askToWrite(
    session,
    { text: 'Save as which file?', defaultAnswer: file ?? `${match.mode}.avz` },
    (name) => (text ? saveText(name, text) : saveMatch(name, match)),
    file,
  );
  if (text) context.profile.autosaves.finish();
  context.dialogue.say(`Saved as ${session.file}.`, 'good');
}

/** Asks for names until `write` has taken one. Only `own` is replaced without a question. */
async function askToWrite(
  session: Session,
  { text, defaultAnswer }: { text: string; defaultAnswer: string },
  write: (name: string) => void,
  own?: string,
): Promise<string> {
  const { dialogue } = session.context;
  // In "save; quit" no name is meant, and the usual one will do.
  if (findCommand(session.commands, dialogue.nextCommand)) dialogue.typeAhead(defaultAnswer);
  for (;;) {
    const name = await dialogue.ask(
      { text, expects: 'text', defaultAnswer, isName: true },
      unquoted,
      'line',
    );
    const isAnother = exists(name) && !isSameFile(name, own);
    if (isAnother && !(await dialogue.confirm(`${name} exists. Replace it?`))) continue;
    try {
      write(name);
      return name;
    } catch (error) {
      dialogue.reportError(storageErrorMessage(error));
    }
  }
}

export function askToLoad({ frontend, dialogue, now, newSeed }: Context): Promise<MatchSource> {
  const choices = listSaves().map(({ file, modified, match }) => ({
    answer: file,
    label: file,
    description: `${match ? summaryOf(match) : 'Cannot be loaded'}, ${ago(modified, now())}`,
  }));
  frontend.show(
    page('Load a game', choices.length > 0 ? [] : [paragraph('There is no save in this folder.')]),
  );
  const load = (answer: string): MatchSource => {
    const file = unquoted(answer) || refuse('Give the name of a file.');
    try {
      return { match: loadMatch(file, { seed: newSeed() }), file };
    } catch (error) {
      return refuse(storageErrorMessage(error));
    }
  };
  return dialogue.ask(
    { text: 'Load which file?', expects: 'text', choices, isName: true },
    load,
    'line',
  );
}

/** A terminal quotes the name of a file that is dropped on it, or puts backslashes in it. */
function unquoted(name: string): string {
  const quoted = /^(['"])(.+)\1$/s.exec(name)?.[2];
  if (quoted !== undefined) return quoted;
  const isLiteral = process.platform === 'win32' || exists(name);
  return isLiteral ? name : name.replaceAll(/\\([^\p{L}\p{N}])/gu, '$1');
}

function isSameFile(name: string, other: string | undefined): boolean {
  return other !== undefined && resolveName(name) === resolveName(other);
}

export function storageErrorMessage(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  throw error;
}
