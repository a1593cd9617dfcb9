import { StorageError } from '../../storage/files.ts';
import { exists, listSaves, loadMatch, resolveName, saveMatch } from '../../storage/saves.ts';
import { refuse, splitWord, toYesOrNo } from '../answers.ts';
import type { Context } from '../context.ts';
import { summaryOf } from '../hosts/index.ts';
import type { Opening, Table } from '../table.ts';
import { page, paragraph } from '../words/pages.ts';
import { ago } from '../words/time.ts';
import { type Command, findCommand } from './command.ts';

export const SAVE: Command = {
  name: 'save',
  answers: '[FILE]',
  about: 'Save the game to a file, and play on.',
  isAnytime: true,
  run: save,
};

export const LOAD: Command = {
  name: 'load',
  answers: '[y|n] [FILE]',
  about: 'Play a saved game or a typed board.',
  isAnytime: true,
  async run(table) {
    const { talk } = table.context;
    // The name is that of the file to load, so it must not answer the questions about saving.
    const typed = talk.takeRest();
    const [word, rest] = splitWord(typed);
    const [answer, name] = toYesOrNo(word) === undefined ? ['', typed] : [word, rest];
    talk.typeAhead(answer);
    if (await talk.confirm('Save the game in play first?', 'word')) await save(table);
    if (name) talk.typeAhead(name);
    table.open(await askToLoad(table.context));
  },
};

/** Asks for names until the game is saved under one. */
async function save(table: Table): Promise<void> {
  const { talk } = table.context;
  const usual = table.file ?? `${table.match.mode}.avz`;
  // In "save; quit" no name is meant, and the usual one will do.
  if (findCommand(table.commands, talk.nextCommand)) talk.typeAhead(usual);
  for (;;) {
    const name = await talk.ask(
      { text: 'Save as which file?', wants: 'text', usual },
      unquoted,
      'line',
    );
    const isAnother = exists(name) && !isSameFile(name, table.file);
    if (isAnother && !(await talk.confirm(`${name} exists. Replace it?`))) continue;
    try {
      saveMatch(name, table.match);
      table.file = name;
      return talk.say(`Saved as ${name}.`, 'green');
    } catch (error) {
      talk.complain(storageFault(error));
    }
  }
}

export function askToLoad({ port, talk, now, newSeed }: Context): Promise<Opening> {
  const choices = listSaves().map(({ file, modified, match }) => ({
    answer: file,
    label: file,
    about: `${match ? summaryOf(match) : 'Cannot be loaded'}, ${ago(modified, now())}`,
  }));
  port.show(
    page('Load a game', choices.length > 0 ? [] : [paragraph('There is no save in this folder.')]),
  );
  const load = (answer: string): Opening => {
    const file = unquoted(answer) || refuse('Give the name of a file.');
    try {
      return { match: loadMatch(file, { seed: newSeed() }), file };
    } catch (error) {
      return refuse(storageFault(error));
    }
  };
  return talk.ask({ text: 'Load which file?', wants: 'text', choices }, load, 'line');
}

/** Terminals put quotes around the name of a file that is dropped on them. */
function unquoted(name: string): string {
  return /^(['"])(.+)\1$/s.exec(name)?.[2] ?? name;
}

function isSameFile(name: string, other: string | undefined): boolean {
  return other !== undefined && resolveName(name) === resolveName(other);
}

function storageFault(error: unknown): string {
  if (error instanceof StorageError) return error.message;
  throw error;
}
