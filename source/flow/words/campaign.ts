import type { Hero } from '../../modes/campaign/heroes.ts';
import { planetOf } from '../../modes/campaign/planets.ts';
import { newIn, type Run } from '../../modes/campaign/run.ts';
import type { Block } from '../port.ts';
import { glossary, heading } from './pages.ts';

/** What is new in a battle, to read before it. */
export function briefingFor(battle: number): Block[] {
  const news = newIn(battle);
  return news.length > 0 ? [heading(`Ahead on ${planetOf(battle).name}`), glossary(news)] : [];
}

export function howToUnlock({ feat }: Hero): string {
  return `To unlock: ${feat?.about}`;
}

/** False if there are none, which leaves the line out of a summary. */
export function upgradeNames({ upgrades }: Run): string | false {
  return upgrades.length > 0 && upgrades.map(({ name }) => name).join(', ');
}
