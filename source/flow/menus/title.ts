import { newClassic } from '../../modes/classic/classic.ts';
import type { Match } from '../../modes/modes.ts';
import { dailyPar, dailyPuzzle } from '../../modes/puzzle/daily.ts';
import type { Unfinished } from '../../storage/autosaves.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { dailyStreak, firstUnsolved, isNewcomer } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import { playCards } from '../cards.ts';
import { askToLoad } from '../commands/files.ts';
import { COMMANDS } from '../commands/index.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import { CLASSIC_HELP } from '../hosts/classic.ts';
import { summaryOf } from '../hosts/index.ts';
import { play } from '../play.ts';
import { type Choice, Leaving } from '../port.ts';
import { helpPage } from '../words/help.ts';
import { page, paragraph } from '../words/pages.ts';
import { starsText } from '../words/phrases.ts';
import { ago, dateOf } from '../words/time.ts';
import { chooseRun } from './campaign.ts';
import { chooseSettings } from './classic.ts';
import { editOptions } from './options.ts';
import { choosePuzzle, packProgress } from './puzzles.ts';
import { recordsPage } from './records.ts';

interface Door extends Choice {
  enter(): Promise<unknown>;
}

const TITLE = page(
  'Alien vs. Zombie',
  [paragraph('Turn the arrows. Lay a route. Ram the zombies.')],
  'title',
);

/** The title menu, until the player quits. */
export async function showTitle(context: Context): Promise<never> {
  for (;;) {
    context.port.show(TITLE);
    const choices = [...resumeDoors(context), ...doors(context)];
    const door = await unlessCancelled(
      context.talk.choose('What will it be?', choices, { cancelsTo: '' }),
    );
    if (door) await unlessCancelled(door.enter());
  }
}

function doors(context: Context): Door[] {
  const { port, profile, newSeed } = context;
  const records = profile.records.read();
  const today = dateOf(context.now());
  const start = (match: Match): Promise<unknown> => play(context, { match });

  const tutorial = door('Tutorial', 'New here? Learn to play in two minutes.', () =>
    start(packPuzzle(firstUnsolved(records))),
  );
  return [
    ...(profile.isKept && isNewcomer(records) ? [tutorial] : []),
    door('Classic', 'One board, your settings, free switches.', async () =>
      start(newClassic(await chooseSettings(context), newSeed())),
    ),
    door('Campaign', 'Three planets, twelve battles, one life.', async () =>
      start(await chooseRun(context)),
    ),
    door('Puzzles', `Win in one move: ${packProgress(records)}.`, async () =>
      start(await choosePuzzle(context)),
    ),
    door('Daily', dailyNews(records, today), () => start(dailyPuzzle(today))),
    door('Cards', 'Higher or lower?', () => playCards(context, newSeed())),
    door('Load', 'A saved game or a typed board.', async () =>
      play(context, await askToLoad(context)),
    ),
    door('Records', 'Wins, bests, stars and streaks.', () =>
      port.read(recordsPage(records, today)),
    ),
    door('Options', 'Animation speed and mouse.', () => editOptions(context)),
    door('Help', 'The goal, the objects and the keys.', () =>
      port.read(helpPage(COMMANDS, CLASSIC_HELP, port.isPlain)),
    ),
    door('Quit', '', () => Promise.reject(new Leaving())),
  ];
}

function resumeDoors(context: Context): Door[] {
  const { port, talk, profile } = context;
  const [latest] = profile.autosaves.list();
  if (!latest) return [];
  const describe = ({ match, modified }: Unfinished): string =>
    `${summaryOf(match)}, ${ago(modified, context.now())}`;
  const resume = (resumed: Unfinished): Promise<unknown> =>
    play(context, { match: resumed.match, resumed });
  const chooseAnother = async (): Promise<unknown> => {
    const choices = [...profile.autosaves.list()].map((game, index) => ({
      answer: String(index + 1),
      label: '',
      about: describe(game),
      game,
    }));
    port.show(page('Unfinished games'));
    return resume((await talk.choose('Continue which game?', choices)).game);
  };
  const count = profile.autosaves.count();
  return [
    door('Continue', describe(latest), () => resume(latest)),
    ...(count > 1 ? [door('Unfinished', `Choose among your ${count} games.`, chooseAnother)] : []),
  ];
}

function dailyNews(records: Records, today: string): string {
  const stars = records.dailyStars[today];
  const streak = dailyStreak(records, today);
  return `Today's puzzle: ${stars ? starsText(stars) : `par ${dailyPar(today)}`}${streak > 0 ? `, streak ${streak}` : ''}.`;
}

function door(label: string, about: string, enter: Door['enter']): Door {
  return { answer: label.toLowerCase(), label, about, enter };
}
