import type { AlienKind } from '../../content/aliens.ts';
import { countIn, FAMILIES, familyOf } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import { ELITE } from '../../modes/campaign/encounters.ts';
import { battlesWon, FREE_HINTS, type Run } from '../../modes/campaign/run.ts';
import { ACTS, BATTLES_PER_PLANET } from '../../modes/campaign/schedule.ts';
import { UNLOCKS } from '../../modes/campaign/unlocks.ts';
import type { Block, MapPlanet } from '../frontend.ts';

export const ASSISTED = `A run with more than ${FREE_HINTS} hints counts as assisted: it has its own records, and unlocks nothing.`;

export function howToUnlock({ id }: AlienKind): string {
  return `To unlock: ${UNLOCKS[id]?.description}`;
}

/** The upgrades by family. False if there are none, which leaves the line out of a summary. */
export function buildText({ upgrades }: Run): string | false {
  const parts = FAMILIES.flatMap((family) => {
    const names = upgrades
      .filter((upgrade) => familyOf(upgrade) === family)
      .map(({ name }) => name);
    return names.length > 0 ? [`${family.name}: ${names.join(', ')}`] : [];
  });
  return parts.length > 0 && `${parts.join('. ')}.`;
}

/** Counts the upgrades by family in one line, as in "Pods 3, Guard 1". */
export function familyCounts({ upgrades }: Run): string | false {
  const held = FAMILIES.filter((family) => countIn(family, upgrades) > 0);
  return (
    held.length > 0 &&
    held.map((family) => `${family.name} ${countIn(family, upgrades)}`).join(', ')
  );
}

export function pictureOf(upgrade: Upgrade): string {
  return `upgrade-${upgrade.id}`;
}

/** The path so far, and what is known of the rest. */
export function runMap(run: Run): Block {
  const won = battlesWon(run);
  const planets = ACTS.map((act, index): MapPlanet => {
    const first = index * BATTLES_PER_PLANET;
    const planet = run.path[first]?.planet;
    const battles = Array.from({ length: BATTLES_PER_PLANET }, (_, stage) => {
      const battle = first + stage + 1;
      if (battle <= won) return run.path[battle - 1]?.encounter === ELITE ? 'elite' : 'won';
      return battle === won + 1 ? 'next' : 'ahead';
    });
    const name = planet?.name ?? act.planets.map((each) => each.name).join(' or ');
    const { id: boss = '', name: bossName = '' } = planet?.boss ?? {};
    return { id: planet?.id ?? '', name, battles, boss, bossName };
  });
  return { type: 'map', planets };
}
