import { byId } from '../../../content/index.ts';
import { UPGRADES } from '../../../content/upgrades/index.ts';
import type { Upgrade } from '../../../content/upgrades/upgrade.ts';
import type { UpgradeSetup } from '../../../modes/campaign/run-setup.ts';
import type { BoardDocument } from '../document.ts';
import type { FileLine } from '../lines.ts';

/** Formats 1 and 2 give a second level an id of its own, such as `coil-2`, and list it beside the first. */
const SECOND_LEVEL = '-2';

export function writeUpgrade({ id, level }: Upgrade): string {
  return level > 1 ? `${id} ${level}` : id;
}

/** An id, and a level if it is not the first. */
export function readUpgrade(line: FileLine): UpgradeSetup {
  const second = UPGRADES.find(({ id, isRare }) => !isRare && line.skip(id + SECOND_LEVEL));
  if (second) return { id: second.id, level: 2 };
  const { id, levels } = line.oneOf('the upgrade', UPGRADES, (upgrade) => upgrade.id);
  return { id, level: line.hasMore ? line.integer('the level', 1, levels.length) : 1 };
}

/** An upgrade that is listed at several levels has the highest. */
export function readUpgrades(document: BoardDocument): UpgradeSetup[] {
  const levels = new Map<string, number[]>();
  for (const line of document.all('upgrade')) {
    const { id, level } = readUpgrade(line);
    const listed = levels.get(id) ?? [];
    if (listed.includes(level)) line.fail(`${byId(UPGRADES, id).name} is listed twice.`);
    levels.set(id, [...listed, level]);
  }
  return [...levels].map(([id, listed]) => ({ id, level: Math.max(...listed) }));
}
