import { newRun } from '../../modes/campaign/run.ts';
import { newClassic } from '../../modes/classic/classic.ts';
import type { Match } from '../../modes/modes.ts';
import { dailyPar, dailyPuzzle } from '../../modes/puzzle/daily.ts';
import type { Autosave } from '../../storage/autosaves.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { dailyStreak, firstUnsolved, isNewcomer } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import { playCards } from '../cards.ts';
import { askToLoad } from '../commands/files.ts';
import { COMMANDS } from '../commands/index.ts';
import type { Context } from '../context.ts';
import { CLASSIC_HELP } from '../controllers/classic.ts';
import { summaryOf } from '../controllers/index.ts';
import { unlessCancelled } from '../dialogue.ts';
import { type Choice, QuitRequested } from '../frontend.ts';
import { play } from '../play.ts';
import { helpPage } from '../text/help.ts';
import { page, paragraph } from '../text/pages.ts';
import { starsText } from '../text/phrases.ts';
import { ago, dateOf } from '../text/time.ts';
import { chooseRun } from './campaign.ts';
import { chooseSettings } from './classic.ts';
import { editOptions } from './options.ts';
import { choosePuzzle, packProgress } from './puzzles.ts';
import { recordsPage } from './records.ts';

interface TitleEntry extends Choice {
  enter(): Promise<unknown>;
}

const TITLE = page(
  'Alien vs. Zombie',
  [paragraph('Turn the arrows. Lay a route. Ram the zombies.', 'accent')],
  { banner: 'title', ground: 'moss' },
);

/** The title menu, until the player quits. */
export async function showTitle(context: Context): Promise<never> {
  for (let selected: string | undefined; ; ) {
    context.frontend.show(TITLE);
    const choices = [...resumeEntries(context), ...modeEntries(context)];
    const entry = await unlessCancelled(
      context.dialogue.choose('What will it be?', choices, { cancelsTo: '', selected }),
    );
    selected = entry?.answer ?? selected;
    if (entry) await unlessCancelled(entry.enter());
  }
}

function modeEntries(context: Context): TitleEntry[] {
  const { frontend, profile, newSeed } = context;
  const records = profile.records.read();
  const today = dateOf(context.now());
  const start = (match: Match): Promise<unknown> => play(context, { match });

  const tutorial = entry('Tutorial', 'New here? Learn to play in three minutes.', () =>
    start(packPuzzle(firstUnsolved(records))),
  );
  return [
    ...(profile.isPersistent && isNewcomer(records) ? [tutorial] : []),
    entry('Classic', 'One board, your settings, free switches.', async () =>
      start(newClassic(await chooseSettings(context), newSeed())),
    ),
    entry('Campaign', 'Three planets, twelve battles, one life.', async () => {
      const { alienKind, rank } = await chooseRun(context);
      return start(newRun(alienKind, rank, newSeed()));
    }),
    entry('Puzzles', `Win in one move: ${packProgress(records)}.`, async () =>
      start(await choosePuzzle(context)),
    ),
    entry('Daily', dailyStatus(records, today), () => start(dailyPuzzle(today))),
    entry('Cards', 'Higher or lower?', () => playCards(context, newSeed())),
    ...[
      entry('Load', 'A saved game or a typed board.', async () =>
        play(context, await askToLoad(context)),
      ),
      entry('Records', 'Wins, bests, stars and streaks.', () =>
        frontend.read(recordsPage(records, today)),
      ),
      entry('Options', 'Speed, mouse, graphics and keys.', () => editOptions(context)),
      entry('Help', 'The goal, the objects and the keys.', () =>
        frontend.read(helpPage(COMMANDS, CLASSIC_HELP, frontend.controlsHelp())),
      ),
      entry('Quit', '', () => Promise.reject(new QuitRequested())),
    ].map((each) => ({ ...each, isMinor: true })),
  ];
}

function resumeEntries(context: Context): TitleEntry[] {
  const { frontend, dialogue, profile } = context;
  const [latest] = profile.autosaves.list();
  if (!latest) return [];
  const describe = ({ match, modified }: Autosave): string =>
    `${summaryOf(match)}, ${ago(modified, context.now())}`;
  const resume = (resumed: Autosave): Promise<unknown> =>
    play(context, { match: resumed.match, resumed });
  const chooseAnother = async (): Promise<unknown> => {
    const choices = [...profile.autosaves.list()].map((game, index) => ({
      answer: String(index + 1),
      label: '',
      description: describe(game),
      game,
    }));
    frontend.show(page('Unfinished games'));
    return resume((await dialogue.choose('Continue which game?', choices)).game);
  };
  const count = profile.autosaves.count();
  return [
    entry('Continue', describe(latest), () => resume(latest)),
    ...(count > 1 ? [entry('Unfinished', `Choose among your ${count} games.`, chooseAnother)] : []),
  ];
}

function dailyStatus(records: Records, today: string): string {
  const stars = records.dailyStars[today];
  const streak = dailyStreak(records, today);
  return `Today's puzzle: ${stars ? starsText(stars) : `par ${dailyPar(today)}`}${streak > 0 ? `, streak ${streak}` : ''}.`;
}

function entry(label: string, description: string, enter: TitleEntry['enter']): TitleEntry {
  return { answer: label.toLowerCase(), label, description, enter };
}
