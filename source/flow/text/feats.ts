import type { AlienKind } from '../../content/aliens.ts';
import type { Feat, FeatGroup } from '../../modes/campaign/feats/feat.ts';
import { FEAT_GROUPS, FEATS } from '../../modes/campaign/feats/index.ts';
import type { Run } from '../../modes/campaign/run.ts';
import {
  earnsFeats,
  featsEarned,
  featsToOpen,
  newsOfLatestMove,
} from '../../storage/feat-results.ts';
import type { Profile } from '../../storage/profile.ts';
import { isAlienUnlocked, lockedAliens } from '../../storage/progress.ts';
import type { Checklist, Message, Page } from '../frontend.ts';
import { menuPage, paragraph } from './pages.ts';
import { plural } from './phrases.ts';

const WHICH_GAMES =
  'Feats are earned in the campaign. Assisted runs, practice, typed boards and custom runs with a kind modifier earn none.';

/** During a run, the feats of its alien come first. */
export function featsPage(profile: Profile, run?: Run): Page {
  const isPlayed = ({ alienKind }: FeatGroup): number =>
    Number(alienKind !== undefined && alienKind === run?.alienKind);
  const groups = FEAT_GROUPS.toSorted((a, b) => isPlayed(b) - isPlayed(a));
  const isBarred = run && !earnsFeats(profile.records.read(), run);
  return menuPage('Feats', 'star', [
    paragraph(`Feats earned: ${featProgress(profile)}`, 'accent'),
    ...(isBarred ? [paragraph('This run cannot earn any more feats.', 'bad')] : []),
    { type: 'checklists', lists: groups.map((group) => checklistOf(group, profile, run)) },
    paragraph(WHICH_GAMES, 'faint'),
  ]);
}

/** As in "5 of 36. Earn 3 more to unlock Nyx." */
export function featProgress(profile: Profile): string {
  const { length } = featsEarned(profile.records.read());
  const [next] = lockedAliens(profile);
  const goal =
    next && ` Earn ${Math.max(1, featsToOpen(next) - length)} more to unlock ${next.name}.`;
  return `${length} of ${FEATS.length}.${goal ?? ''}`;
}

/** It fits one line of an alien's card. */
export function howToUnlock(alienKind: AlienKind): string {
  return `Needs ${plural(featsToOpen(alienKind), 'feat')}.`;
}

export function newFeatText({ name, description }: Feat): string {
  return `★ New feat, ${name}: ${description}`;
}

/** Tells of the feats that the latest move has earned, and of any alien that they have unlocked. */
export function featNews(profile: Profile, run: Run): Message[] {
  const { feats, aliens } = newsOfLatestMove(profile, run);
  const messages = [
    ...feats.map((feat) => ({
      text: newFeatText(feat),
      // A small window's log has room for about four lines.
      brief: feats.length > 1 ? `★ New feat: ${feat.name}.` : undefined,
    })),
    ...aliens.map(({ name, power }) => ({
      text: `★ You have unlocked ${name}, whose power is ${power.name}.`,
    })),
  ];
  return messages.map((message) => ({ ...message, tone: 'good' }));
}

function checklistOf(
  { name, alienKind, feats }: FeatGroup,
  profile: Profile,
  run?: Run,
): Checklist {
  const earned = profile.records.read().feats;
  const items = feats.map(({ id, name, description }) => ({
    name,
    text: description,
    doneOn: earned[id]?.date,
  }));
  // A daily run or a challenge lends a locked alien, whose feats can then be earned.
  const isLocked =
    alienKind !== undefined && alienKind !== run?.alienKind && !isAlienUnlocked(profile, alienKind);
  return {
    title: alienKind ? `${name}'s ${alienKind.power.name}` : name,
    note: isLocked
      ? `locked until you have ${plural(featsToOpen(alienKind), 'feat')}`
      : `${items.filter(({ doneOn }) => doneOn).length} of ${items.length}`,
    picture: alienKind?.id,
    isLocked,
    items,
  };
}
