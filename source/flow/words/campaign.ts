import type { Run } from '../../modes/campaign/run.ts';

/** False if there are none, which leaves the line out of a summary. */
export function upgradeNames({ upgrades }: Run): string | false {
  return upgrades.length > 0 && upgrades.map(({ name }) => name).join(', ');
}
