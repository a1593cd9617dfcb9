import { ALIEN_KINDS } from '../../../content/aliens.ts';
import type { Feat, FeatGroup } from './feat.ts';
import { GENERAL_FEATS } from './general.ts';
import type { Move } from './move.ts';
import { POWER_FEATS } from './powers.ts';

export const FEAT_GROUPS: readonly FeatGroup[] = [
  ...GENERAL_FEATS,
  ...ALIEN_KINDS.map((alienKind) => ({
    name: alienKind.name,
    alienKind,
    feats: POWER_FEATS.get(alienKind.power) ?? [],
  })),
];

export const FEATS: readonly Feat[] = FEAT_GROUPS.flatMap(({ feats }) => feats);

/** How many feats open each alien. An alien that is not listed is open from the start. */
export const FEATS_TO_OPEN: Readonly<Record<string, number>> = {
  brak: 2,
  nyx: 8,
  oda: 13,
  ulu: 18,
  fen: 24,
};

/** The feats that a move has done, whether or not the player had them already. */
export function featsDoneBy(move: Move): Feat[] {
  const { alienKind: played, game } = move.before;
  const caster = game.position.armed && played;
  return FEAT_GROUPS.filter(({ alienKind }) => !alienKind || alienKind === caster)
    .flatMap(({ feats }) => feats)
    .filter((feat) => feat.isDone(move));
}
