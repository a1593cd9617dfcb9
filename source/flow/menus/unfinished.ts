import type { Match } from '../../modes/modes.ts';
import type { Autosave } from '../../storage/autosave-file.ts';
import { normalize, parseNumber, refuse } from '../answers.ts';
import type { Context } from '../context.ts';
import { summaryOf } from '../controllers/index.ts';
import { play } from '../play.ts';
import { menuPage } from '../text/pages.ts';
import { ago } from '../text/time.ts';

const DISCARD = 'discard';

export function describeAutosave({ match, modified, failure }: Autosave, now: Date): string {
  const unopened = failure ? `Cannot be read: ${failure}` : 'A game that this version cannot open';
  return `${match ? summaryOf(match) : unopened}, ${ago(modified, now)}`;
}

export function resume(context: Context, resumed: Autosave): Promise<unknown> {
  return play(context, { match: resumed.match as Match, resumed });
}

/** Every unfinished game, to go on with or to discard. */
export async function chooseUnfinished(context: Context): Promise<unknown> {
  const { frontend, dialogue, profile } = context;
  let games = [...profile.autosaves.list()];
  while (games.length > 0) {
    const choices = games.map((game, index) => ({
      answer: String(index + 1),
      label: '',
      description: describeAutosave(game, context.now()),
      discard: `${DISCARD} ${index + 1}`,
      game,
    }));
    const gameNumbered = (answer: string): Autosave =>
      games[parseNumber(answer, 'the game', 1, games.length) - 1] as Autosave;
    frontend.show(menuPage('Unfinished', 'sleeper'));
    frontend.advise({ typed: [{ text: `"${DISCARD} N" removes one.` }] });
    const chosen = await dialogue.ask(
      { text: 'Continue which game?', expects: 'menu', choices, defaultAnswer: '1' },
      (answer) => {
        if (normalize(answer) === DISCARD) return undefined;
        const game = gameNumbered(answer);
        return game.match
          ? game
          : refuse('That game cannot be read, or a newer version wrote it. It is left as it is.');
      },
      'word',
    );
    if (chosen) return resume(context, chosen);
    const unwanted = await dialogue.ask(
      { text: 'Discard which game?', expects: 'menu', choices },
      gameNumbered,
      'word',
    );
    if (await dialogue.confirm(`Discard ${unwanted.match ? summaryOf(unwanted.match) : 'it'}?`)) {
      profile.autosaves.discard(unwanted);
      games = games.filter((game) => game !== unwanted);
    }
  }
  return undefined;
}
