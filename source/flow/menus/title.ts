import { newClassic } from '../../modes/classic/classic.ts';
import { newDraft } from '../../modes/draft/draft.ts';
import type { Match } from '../../modes/modes.ts';
import { dailyIdea, dailyPuzzle } from '../../modes/puzzle/daily.ts';
import type { Day } from '../../modes/puzzle/streaks.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { dailyStreak, firstUnsolved, isNewcomer } from '../../storage/progress.ts';
import type { Records } from '../../storage/records.ts';
import { playCards } from '../cards.ts';
import { COMMANDS } from '../commands/index.ts';
import { askToLoad } from '../commands/load.ts';
import { type Context, setPreferences } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import { QuitRequested } from '../frontend.ts';
import { isImageOfferDue } from '../graphics.ts';
import { openHelpAtMenu } from '../help/open.ts';
import { play } from '../play.ts';
import type { Choice } from '../question.ts';
import { featsPage } from '../text/feats.ts';
import { page, paragraph } from '../text/pages.ts';
import { plural, starsText } from '../text/phrases.ts';
import { dateOf, dayOf } from '../text/time.ts';
import { chooseRun } from './campaign.ts';
import { chooseSettings } from './classic.ts';
import { editOptions } from './options.ts';
import { choosePuzzle, packProgress } from './puzzles.ts';
import { recordsPage } from './records.ts';
import { chooseReplay, replayChoices } from './replays.ts';
import { chooseUnfinished, describeAutosave, resume } from './unfinished.ts';

interface TitleEntry extends Choice {
  enter(): Promise<unknown>;
}

const TITLE = page(
  'Alien vs. Zombie',
  [paragraph('Switch the arrows. Lay a route. Ram the zombies.', 'accent')],
  { banner: 'title', ground: 'moss' },
);

const PICTURES: Readonly<Record<string, string>> = {
  Continue: 'comet',
  Tutorial: 'zib',
  Classic: 'zombie',
  Campaign: 'broodmother',
  Puzzles: 'portal',
  Daily: 'star',
  Cards: 'health',
};

/** The title menu, until the player quits. */
export async function showTitle(context: Context): Promise<never> {
  for (let selected: string | undefined; ; ) {
    context.frontend.show(TITLE);
    let isShown = true;
    // The menu does not wait for the terminal's answer.
    void isImageOfferDue(context).then((isDue) => isDue && isShown && offerImages(context));
    const entries = [...resumeEntries(context), ...modeEntries(context)];
    const choices = entries.toSorted(
      (a, b) => Number(a.isMinor ?? false) - Number(b.isMinor ?? false),
    );
    const entry = await unlessCancelled(
      context.dialogue.choose('What will it be?', [...choices, unlistedFeats(context)], {
        choices,
        cancelsTo: '',
        selected,
        layout: 'tiles',
      }),
    );
    isShown = false;
    if (entry && choices.includes(entry)) selected = entry.answer;
    if (entry) await unlessCancelled(entry.enter());
  }
}

/** It can be typed, but the menu leaves it to Campaign and Records. */
function unlistedFeats({ frontend, profile }: Context): TitleEntry {
  return entry('Feats', '', () => frontend.read(featsPage(profile)));
}

function offerImages(context: Context): void {
  context.frontend.show({ ...TITLE, offersImages: true });
  setPreferences(context, { hasSeenImageOffer: true });
}

function modeEntries(context: Context): TitleEntry[] {
  const { frontend, profile, newSeed } = context;
  const records = profile.records.read();
  const today = dayOf(context.now());
  const start = (match: Match): Promise<unknown> => play(context, { match });

  const tutorial = entry('Tutorial', 'New here? Learn to play in three minutes.', () =>
    start(packPuzzle(firstUnsolved(records))),
  );
  return [
    ...(profile.isPersistent && isNewcomer(records) ? [tutorial] : []),
    entry('Classic', 'One battle, with no limit on switches.', async () =>
      start(newClassic(await chooseSettings(context), newSeed())),
    ),
    entry('Campaign', 'Twelve battles in a row, and a daily run.', async () =>
      start(await chooseRun(context)),
    ),
    entry('Puzzles', `${packProgress(records)}.`, async () => start(await choosePuzzle(context))),
    entry('Daily', dailyStatus(records, today), () => start(dailyPuzzle(dateOf(context.now())))),
    entry('Cards', 'Higher or lower?', () => playCards(context, newSeed())),
    ...[
      entry('Editor', 'Make a puzzle, and share it.', () => start(newDraft())),
      entry('Load', 'A saved game or a typed board.', async () =>
        play(context, await askToLoad(context)),
      ),
      entry('Records', 'Wins, feats, stars and streaks.', () =>
        frontend.read(recordsPage(profile, today)),
      ),
      ...(replayChoices(profile).length > 0
        ? [entry('Replays', 'Watch your best runs and your exports.', () => chooseReplay(context))]
        : []),
      entry('Options', 'Speed, mouse, graphics and keys.', () => editOptions(context)),
      entry('Help', 'Commands, keys, marks and rules.', () =>
        openHelpAtMenu(context, COMMANDS.classic),
      ),
      entry('Quit', '', () => Promise.reject(new QuitRequested())),
    ].map((each) => ({ ...each, isMinor: true })),
  ];
}

function resumeEntries(context: Context): TitleEntry[] {
  const { autosaves } = context.profile;
  const count = autosaves.count();
  if (count === 0) return [];
  const list = {
    ...entry('Unfinished', `Continue or discard one of your ${plural(count, 'game')}.`, () =>
      chooseUnfinished(context),
    ),
    isMinor: true,
  };
  for (const latest of autosaves.list()) {
    if (latest.match)
      return [
        entry('Continue', describeAutosave(latest, context.now()), () => resume(context, latest)),
        list,
      ];
  }
  return [list];
}

function dailyStatus(records: Records, today: Day): string {
  const stars = records.dailyStars[today.date];
  const streak = dailyStreak(records, today);
  return `Today's puzzle: ${stars ? starsText(stars) : dailyIdea(today.date).name}${streak > 0 ? `, streak ${streak}` : ''}.`;
}

function entry(label: string, description: string, enter: TitleEntry['enter']): TitleEntry {
  return { answer: label.toLowerCase(), label, description, picture: PICTURES[label], enter };
}
