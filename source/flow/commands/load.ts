import { listSaves, loadMatch } from '../../storage/saves.ts';
import { refuse, splitWord, toYesOrNo } from '../answers.ts';
import type { Context } from '../context.ts';
import { summaryOf } from '../controllers/index.ts';
import type { MatchSource } from '../keeper.ts';
import { menuPage, paragraph } from '../text/pages.ts';
import { ago } from '../text/time.ts';
import type { Command } from './command.ts';
import { storageErrorMessage, unquoted } from './file-names.ts';
import { save } from './save.ts';

export const LOAD: Command = {
  name: 'load',
  usage: '[y|n] [FILE]',
  description: 'Load a game. You may save this one first.',
  isBasic: true,
  worksBetweenBattles: true,
  async run(session) {
    const { dialogue } = session.context;
    // The name is that of the file to load, so it must not answer the questions about saving.
    const typed = dialogue.takeRest();
    const [word, rest] = splitWord(typed);
    const [answer, name] = toYesOrNo(word) === undefined ? ['', typed] : [word, rest];
    dialogue.typeAhead(answer);
    if (await dialogue.confirm('Save the game in play first?', 'word')) await save(session);
    // Saving may have read a command in place of an answer. Its turn comes after the loading.
    const command = name && dialogue.takeRest();
    if (name) dialogue.typeAhead(name);
    const left = session.match;
    session.open(await askToLoad(session.context));
    const { autosaves } = session.context.profile;
    const kept = autosaves.copyOf(left);
    if (kept && kept.file !== autosaves.copyOf(session.match)?.file)
      dialogue.say('The game that you left stays under Unfinished, on the title menu.', 'faint');
    if (command) dialogue.typeAhead(command);
  },
};

export function askToLoad({ frontend, dialogue, now, newSeed }: Context): Promise<MatchSource> {
  const choices = listSaves().map(({ file, modified, match }) => ({
    answer: file,
    label: file,
    description: `${match ? summaryOf(match) : 'Cannot be loaded'}, ${ago(modified, now())}`,
  }));
  frontend.show(
    menuPage(
      'Load a game',
      'portal',
      choices.length > 0 ? [] : [paragraph('There is no save in this folder.')],
    ),
  );
  const load = (answer: string): MatchSource => {
    const file = unquoted(answer) || refuse('Give the name of a file.');
    try {
      return { match: loadMatch(file, { seed: newSeed() }), file, isChosenInGame: true };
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
