import { ENERGY_ART } from './energy.ts';
import { GUARD_ART } from './guard.ts';
import { IMPACT_ART } from './impact.ts';
import { PODS_ART } from './pods.ts';
import { TRAIL_ART } from './trail.ts';
import { WALLS_ART } from './walls.ts';

/** By the upgrade's id, after `upgrade-`. A family shares a colour, and rare ones add gold or white. */
export const UPGRADE_ART: Readonly<Record<string, string>> = {
  ...PODS_ART,
  ...TRAIL_ART,
  ...WALLS_ART,
  ...IMPACT_ART,
  ...ENERGY_ART,
  ...GUARD_ART,
};

export const FREE_SLOT_ART = `
  ssss...ssss ss...ss ss.ss
  s.........s s.....s s...s
  s.........s ....... .....
  s.........s ....... s...s
  ........... ....... ss.ss
  ........... s.....s
  ........... ss...ss
  s.........s
  s.........s
  s.........s
  ssss...ssss`;
