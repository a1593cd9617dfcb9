import { ALIEN_KINDS, type AlienKind } from '../../content/aliens.ts';
import type { Modifier } from '../../content/modifiers/modifier.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import { newRun, type Run } from '../../modes/campaign/run.ts';
import type { Profile } from '../../storage/profile.ts';
import { highestUnlockedRank, isAlienUnlocked } from '../../storage/progress.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import { namesOf } from '../text/campaign.ts';
import { featProgress, featsPage, howToUnlock } from '../text/feats.ts';
import { menuPage, paragraph } from '../text/pages.ts';
import { askForChallenge } from './challenge.ts';
import { offerDailyRun } from './daily-run.ts';
import { chooseModifiers } from './modifiers.ts';

/** An entry of the campaign's menu. One that gives no run leads back to the menu. */
interface CampaignEntry extends Choice {
  enter(): Promise<Run | undefined>;
}

export async function chooseRun(context: Context): Promise<Run> {
  const { frontend, dialogue, profile } = context;
  let modifiers: readonly Modifier[] = [];
  const aliens = ALIEN_KINDS.map(
    (alienKind): CampaignEntry => ({
      ...alienCard(alienKind, profile),
      enter: async () =>
        newRun(alienKind, await chooseRank(context, alienKind), context.newSeed(), { modifiers }),
    }),
  );
  const others: CampaignEntry[] = [
    {
      answer: 'daily',
      label: 'Daily run',
      description: "Today's alien and three modifiers, the same for everyone.",
      enter: () => unlessCancelled(offerDailyRun(context)),
    },
    {
      answer: 'challenge',
      label: 'Challenge',
      description: 'Play the run that a friend has sent you.',
      enter: () => unlessCancelled(askForChallenge(context)),
    },
    {
      answer: 'modifiers',
      label: 'Modifiers',
      description: 'Change the rules of your next run.',
      async enter() {
        modifiers = await chooseModifiers(context, modifiers);
        return undefined;
      },
    },
    {
      answer: 'feats',
      label: 'Feats',
      description: `You have ${featProgress(profile)}`,
      enter: () => frontend.read(featsPage(profile)).then(() => undefined),
    },
  ];
  const aboutAliens = aliens.some(({ isLocked }) => isLocked)
    ? 'Feats are goals to reach on the way.'
    : 'Each alien has its own power.';
  const entries = [...aliens, ...others.map((entry) => ({ ...entry, isMinor: true }))];
  for (;;) {
    const custom = namesOf(modifiers);
    frontend.show(
      menuPage('Campaign', 'broodmother', [
        custom
          ? paragraph(`A custom run with ${custom}.`, 'accent')
          : paragraph(`Win twelve battles in a row. ${aboutAliens}`),
      ]),
    );
    const entry = await dialogue.choose('Which alien?', entries, { layout: 'cards' });
    const run = await entry.enter();
    if (run) return run;
  }
}

function alienCard(alienKind: AlienKind, profile: Profile): Choice {
  const { id, name, power, life, energyPerTurn, description } = alienKind;
  const isLocked = !isAlienUnlocked(profile, alienKind);
  return {
    answer: id,
    label: name,
    tag: `Power: ${power.name}`,
    remark: description,
    description: isLocked ? howToUnlock(alienKind) : `Life ${life}, energy ${energyPerTurn}.`,
    isLocked,
    picture: id,
  };
}

async function chooseRank(
  { frontend, dialogue, profile }: Context,
  { id }: AlienKind,
): Promise<number> {
  const open = highestUnlockedRank(profile);
  if (open === 1) return 1;
  const ranks = RANKS.map(({ name, description }, index) => ({
    answer: String(index + 1),
    label: name,
    description: index < open ? description : `Needs a win at rank ${index}.`,
    remark: index < open ? undefined : description,
    isLocked: index >= open,
  }));
  frontend.show(
    menuPage('Ranks', id, [
      paragraph(
        'The rank is the difficulty. Each adds a rule to those before it, makes the zombies a little tougher, and raises the score.',
      ),
    ]),
  );
  return Number((await dialogue.choose('Which rank?', ranks, { cancelsTo: 'title' })).answer);
}
