import { ALIEN_KINDS } from '../../content/aliens.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import { FREE_HINTS, type Run } from '../../modes/campaign/run.ts';
import { highestUnlockedRank, isAlienUnlocked } from '../../storage/progress.ts';
import type { Context } from '../context.ts';
import { howToUnlock } from '../text/campaign.ts';
import { menuPage, paragraph } from '../text/pages.ts';

export async function chooseRun({
  frontend,
  dialogue,
  profile,
}: Context): Promise<Pick<Run, 'alienKind' | 'rank'>> {
  frontend.show(
    menuPage('Campaign', 'broodmother', [
      paragraph(
        `Twelve battles, and one defeat ends the run. Each alien has its own power. With more than ${FREE_HINTS} hints, a run counts as assisted and unlocks nothing.`,
      ),
    ]),
  );
  const aliens = ALIEN_KINDS.map((alienKind) => {
    const isLocked = !isAlienUnlocked(profile, alienKind);
    const description = isLocked
      ? howToUnlock(alienKind)
      : `Life ${alienKind.life}, energy ${alienKind.energyPerTurn}.`;
    return {
      answer: alienKind.id,
      label: alienKind.name,
      tag: alienKind.power.name,
      remark: alienKind.description,
      description,
      isLocked,
      picture: alienKind.id,
      alienKind,
    };
  });
  const { alienKind } = await dialogue.choose('Which alien?', aliens, { layout: 'cards' });

  const open = highestUnlockedRank(profile);
  const ranks = RANKS.map(({ name, description }, index) => ({
    answer: String(index + 1),
    label: name,
    description: index < open ? description : `${description} To unlock: win at rank ${index}.`,
    isLocked: index >= open,
  }));
  if (open === 1) return { alienKind, rank: 1 };
  frontend.show(
    menuPage('Campaign', alienKind.id, [
      paragraph(
        'Each rank adds a rule to those before it, makes the zombies a little tougher, and raises the score. A win opens the next.',
      ),
    ]),
  );
  return { alienKind, rank: Number((await dialogue.choose('Which rank?', ranks)).answer) };
}
