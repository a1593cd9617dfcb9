import { HEROES } from '../../modes/campaign/heroes.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import { newRun, type Run } from '../../modes/campaign/run.ts';
import { highestOpenRank, isHeroOpen } from '../../storage/progress.ts';
import type { Context } from '../context.ts';
import { briefingFor, howToUnlock } from '../words/campaign.ts';
import { page, paragraph } from '../words/pages.ts';

export async function chooseRun({ port, talk, profile, newSeed }: Context): Promise<Run> {
  port.show(
    page('Campaign', [
      paragraph(
        'Three planets, twelve battles, one life. Every switch costs energy, every zombie shows what it will do, and every win brings an upgrade.',
      ),
      ...briefingFor(1),
    ]),
  );
  const heroes = HEROES.map((hero) => {
    const isLocked = !isHeroOpen(profile, hero);
    const about = isLocked
      ? howToUnlock(hero)
      : `${hero.about} Life ${hero.life}, energy ${hero.income}.`;
    return { answer: hero.name.toLowerCase(), label: hero.name, about, isLocked, hero };
  });
  const { hero } = await talk.choose('Which alien?', heroes);

  const open = highestOpenRank(profile);
  const ranks = RANKS.map(({ name, about }, index) => ({
    answer: String(index + 1),
    label: name,
    about: index < open ? about : `To unlock: win at rank ${index}.`,
    isLocked: index >= open,
  }));
  const rank = open === 1 ? 1 : Number((await talk.choose('Which rank?', ranks)).answer);
  return newRun(hero, rank, newSeed());
}
