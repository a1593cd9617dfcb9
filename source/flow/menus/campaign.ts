import { ALIEN_KINDS } from '../../content/aliens.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { highestUnlockedRank, isAlienUnlocked } from '../../storage/progress.ts';
import type { Context } from '../context.ts';
import { ASSISTED, howToUnlock } from '../text/campaign.ts';
import { menuPage, paragraph } from '../text/pages.ts';

export async function chooseRun({
  frontend,
  dialogue,
  profile,
}: Context): Promise<Pick<Run, 'alienKind' | 'rank'>> {
  frontend.show(
    menuPage('Campaign', 'broodmother', [
      paragraph(
        'Twelve battles, and one defeat ends the run. Every switch costs energy, and every zombie shows what it will do. After each win, choose an upgrade, and with it the next battle.',
      ),
      paragraph(ASSISTED, 'faint'),
    ]),
  );
  const aliens = ALIEN_KINDS.map((alienKind) => {
    const isLocked = !isAlienUnlocked(profile, alienKind);
    const description = isLocked
      ? howToUnlock(alienKind)
      : `${alienKind.description} Life ${alienKind.life}, energy ${alienKind.energyPerTurn}.`;
    return {
      answer: alienKind.id,
      label: alienKind.name,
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
    description: index < open ? description : `To unlock: win at rank ${index}.`,
    isLocked: index >= open,
  }));
  const rank = open === 1 ? 1 : Number((await dialogue.choose('Which rank?', ranks)).answer);
  return { alienKind, rank };
}
