import {
  DEFEAT_ALL,
  ESCAPE,
  FUEL_NEEDED,
  HUNT,
  PROTECT,
  SURVIVE,
} from '../../content/objectives.ts';
import { BEACON, FUEL } from '../../content/objects/terrain.ts';
import type { Planet } from '../../content/planets.ts';
import type { BoardObject, Definition, Objective } from '../../engine/definitions.ts';

/** A kind of battle. */
export interface Encounter extends Definition {
  readonly objective: Objective;
  /** Zombies beyond the usual number. */
  readonly extraZombies: number;
  /** `lifeFactor` multiplies the life of all but a boss. `leader` also multiplies zombie 1's life and attack. */
  readonly leader: { readonly life: number; readonly attack: number };
  readonly lifeFactor: number;
  /** What it puts on the board. */
  readonly objects: readonly BoardObject[];
}

/** One battle of a run's path. */
export interface Battle {
  readonly planet: Planet;
  readonly encounter: Encounter;
}

function encounter(objective: Objective, more: Partial<Encounter> = {}): Encounter {
  const { id, name, description } = objective;
  return {
    id,
    name,
    description,
    objective,
    extraZombies: 0,
    leader: { life: 1, attack: 1 },
    lifeFactor: 1,
    objects: [],
    ...more,
  };
}

export const FIGHT = encounter(DEFEAT_ALL);

export const ELITE = encounter(
  { ...DEFEAT_ALL, marked: 1 },
  {
    id: 'elite',
    name: 'Elite',
    description: 'Tougher zombies, in return for a rare upgrade.',
    leader: { life: 1.4, attack: 1.2 },
    lifeFactor: 1.1,
  },
);

export const BOSS = encounter(DEFEAT_ALL, {
  id: 'boss',
  name: 'Boss',
  description: 'Defeat the boss, and the others flee. Each phase asks for a different route.',
});

/** What may lie behind the third door. */
export const MISSIONS: readonly Encounter[] = [
  encounter(HUNT, { extraZombies: 1, leader: { life: 2, attack: 1 } }),
  encounter(DEFEAT_ALL, {
    id: 'horde',
    name: 'Horde',
    description: 'Defeat a crowd of zombies. Let them hit each other.',
    extraZombies: 3,
    lifeFactor: 0.5,
  }),
];

/** No door leads to these, but a saved run may be in one, or have a door to one. */
const SAVED_ONLY: readonly Encounter[] = [
  encounter(SURVIVE, { extraZombies: 1, lifeFactor: 1.5 }),
  encounter(ESCAPE, {
    extraZombies: 1,
    lifeFactor: 1.5,
    objects: Array<BoardObject>(FUEL_NEEDED).fill(FUEL),
  }),
  encounter(PROTECT, { lifeFactor: 0.9, objects: [BEACON] }),
];

export const ENCOUNTERS: readonly Encounter[] = [FIGHT, ELITE, BOSS, ...MISSIONS, ...SAVED_ONLY];
