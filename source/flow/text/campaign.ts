import type { AlienKind } from '../../content/aliens.ts';
import { introducedIn, type Run } from '../../modes/campaign/run.ts';
import { planetOf } from '../../modes/campaign/schedule.ts';
import { UNLOCKS } from '../../modes/campaign/unlocks.ts';
import type { Block } from '../frontend.ts';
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
