// After a won run, each further planet adds a penalty.

import { MODIFIERS } from '../../content/modifiers/index.ts';
import { cruelModifier, type Modifier } from '../../content/modifiers/modifier.ts';
import { payLife } from '../../engine/combat.ts';
import { luckFor } from './luck.ts';
import { ACTS, actNumberOf, stageOf } from './schedule.ts';

/** The seed and the modifiers that a run began with, which decide its penalties. */
interface Start {
  readonly seed: string;
  readonly modifiers: readonly Modifier[];
}

const DECAY_STEP = 3;

/** It is paid on setting off and has no limit, so it ends even a build that wins every battle in one move. */
function decay(level: number): Modifier {
  const life = level * DECAY_STEP;
  return cruelModifier('Decay', {
    description: `Setting off costs ${life} life.`,
    on: { launch: (turn, _, self) => payLife(turn, life, self) },
  });
}

/**
 * The penalties in force in a battle, the newest last. They are the cruel modifiers that the run
 * lacks, and after those a Decay that grows with each planet.
 */
export function penaltiesAt({ seed, modifiers }: Start, battle: number): Modifier[] {
  const count = actNumberOf(battle) - ACTS.length;
  if (count <= 0) return [];
  // Fewer slots would take nothing from a build that is already full.
  const open = MODIFIERS.filter((each) => !each.isKind && !each.slots && !modifiers.includes(each));
  const drawn = luckFor(seed, 'penalties').sample(open, count);
  return count > drawn.length ? [...drawn, decay(count - drawn.length)] : drawn;
}

/** The penalty that starts with a battle, if one does. */
export function penaltyNewIn(start: Start, battle: number): Modifier | undefined {
  return stageOf(battle) === 1 ? penaltiesAt(start, battle).at(-1) : undefined;
}
