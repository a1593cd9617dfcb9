import { StorageError } from '../../storage/files.ts';
import { exists, listSaves, loadMatch, resolveName, saveMatch } from '../../storage/saves.ts';
import { refuse, toYesOrNo } from '../answers.ts';
import type { Context } from '../context.ts';
import { summaryOf } from '../hosts/index.ts';
import type { Opening, Table } from '../table.ts';
import { ago } from '../text.ts';
import { page, paragraph } from '../words/pages.ts';
import type { Command } from './command.ts';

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
    const typed = talk.takeRest();
    // In "load my.avz" the name comes before its turn: keep it for the second question.
    const isName = toYesOrNo(typed.split(/\s/)[0] ?? '') === undefined;
    if (!isName) talk.typeAhead(typed);
    if (await talk.confirm('Save the game in play first?', 'word')) await save(table);
    if (isName && typed) talk.typeAhead(typed);
    table.open(await askToLoad(table.context));
  },
};

async function save(table: Table): Promise<void> {
  const { talk } = table.context;
  const usual = table.file ?? `${table.match.mode}.avz`;
  let name: string;
  do {
    name = await talk.ask({ text: 'Save as which file?', wants: 'text', usual }, unquoted, 'line');
  } while (
    !isSameFile(name, table.file) &&
    exists(name) &&
    !(await talk.confirm(`${name} exists. Replace it?`))
  );
  orRefuse(() => saveMatch(name, table.match));
  table.file = name;
  talk.say(`Saved as ${name}.`, 'green');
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
    return { match: orRefuse(() => loadMatch(file, { seed: newSeed() })), file };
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

function orRefuse<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof StorageError) refuse(error.message);
    throw error;
  }
}
