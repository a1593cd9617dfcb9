import type { AlienKind } from '../../content/aliens.ts';
import { PLANETS } from '../../content/planets.ts';
import { introducedIn, type Run } from '../../modes/campaign/run.ts';
import { BATTLES_PER_PLANET, kindsDebuting, planetOf } from '../../modes/campaign/schedule.ts';
import { UNLOCKS } from '../../modes/campaign/unlocks.ts';
import type { Block, MapPlanet } from '../frontend.ts';
import { glossary, heading } from './pages.ts';

/** What is new in a battle, to read before it. */
export function briefingFor(battle: number): Block[] {
  const news = introducedIn(battle);
  return news.length > 0 ? [heading(`Ahead on ${planetOf(battle).name}`), glossary(news)] : [];
}

export function howToUnlock({ id }: AlienKind): string {
  return `To unlock: ${UNLOCKS[id]?.description}`;
}

/** False if there are none, which leaves the line out of a summary. */
export function upgradeNames({ upgrades }: Run): string | false {
  return upgrades.length > 0 && upgrades.map(({ name }) => name).join(', ');
}

/** The whole run, with so many battles won. */
export function runMap(won: number): Block {
  const planets = PLANETS.map(({ id, name }, index): MapPlanet => {
    const last = (index + 1) * BATTLES_PER_PLANET;
    const battles = Array.from({ length: BATTLES_PER_PLANET }, (_, stage) => {
      const battle = index * BATTLES_PER_PLANET + stage + 1;
      if (battle <= won) return 'won';
      return battle === won + 1 ? 'next' : 'ahead';
    });
    return { id, name, battles, boss: kindsDebuting(last)[0]?.id ?? '' };
  });
  return { type: 'map', planets };
}
