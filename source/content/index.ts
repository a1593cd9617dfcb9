// Every definition that a file or an action may name by its id.
import type { BoardObject, ZombieKind } from '../engine/definitions.ts';
import { CLASSIC_OBJECTS } from './objects/classic.ts';
import { SPECIAL_OBJECTS } from './objects/special.ts';
import { ANNOUNCING_KINDS } from './zombies/kinds.ts';
import { SLEEPER, WANDERER } from './zombies/wanderer.ts';

export const OBJECTS: readonly BoardObject[] = [...CLASSIC_OBJECTS, ...SPECIAL_OBJECTS];

export const ZOMBIE_KINDS: readonly ZombieKind[] = [WANDERER, SLEEPER, ...ANNOUNCING_KINDS];

/** For ids that have been checked: an unknown one is a bug. */
export function byId<T extends { readonly id: string }>(definitions: readonly T[], id: string): T {
  const found = definitions.find((definition) => definition.id === id);
  if (!found) throw new Error(`Nothing has the id "${id}".`);
  return found;
}

export function idsOf(definitions: readonly { readonly id: string }[]): string[] {
  return definitions.map(({ id }) => id);
}
