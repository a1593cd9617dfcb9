// Every definition that a file or an action may name by its id.
import type { BoardObject, ZombieKind } from '../engine/definitions.ts';
import { VARIANT_ARROWS } from './objects/arrows.ts';
import { CLASSIC_OBJECTS } from './objects/classic.ts';
import { SPECIAL_OBJECTS } from './objects/special.ts';
import { TERRAIN_OBJECTS } from './objects/terrain.ts';
import type { AnnouncingKind } from './zombies/announcing.ts';
import { BROODMOTHER, COLOSSUS, ECLIPSE, HYDRA, OVERMIND, SPHINX } from './zombies/bosses.ts';
import {
  BLOATER,
  HUNTER,
  MENDER,
  MUMMY,
  NECROMANCER,
  SAPPER,
  SHAMBLER,
  SPITTER,
  TWISTER,
  WARDEN,
} from './zombies/kinds.ts';
import { SLEEPER, WANDERER } from './zombies/wanderer.ts';

export const OBJECTS: readonly BoardObject[] = [
  ...CLASSIC_OBJECTS,
  ...SPECIAL_OBJECTS,
  ...TERRAIN_OBJECTS,
  ...VARIANT_ARROWS,
];

export const ANNOUNCING_KINDS: readonly AnnouncingKind[] = [
  SHAMBLER,
  SPITTER,
  BLOATER,
  MUMMY,
  HUNTER,
  WARDEN,
  TWISTER,
  SAPPER,
  NECROMANCER,
  MENDER,
  BROODMOTHER,
  SPHINX,
  COLOSSUS,
  HYDRA,
  OVERMIND,
  ECLIPSE,
];

export const ZOMBIE_KINDS: readonly ZombieKind[] = [WANDERER, SLEEPER, ...ANNOUNCING_KINDS];

/** Looks up an id that has already been checked, so an unknown one is a bug. */
export function byId<T extends { readonly id: string }>(definitions: readonly T[], id: string): T {
  const found = definitions.find((definition) => definition.id === id);
  if (!found) throw new Error(`Nothing has the id "${id}".`);
  return found;
}

export function idsOf(definitions: readonly { readonly id: string }[]): string[] {
  return definitions.map(({ id }) => id);
}
