import type { AlienKind } from '../../../content/aliens.ts';
import type { Definition } from '../../../engine/definitions.ts';
import type { Move } from './move.ts';

/** Something clever to do in a run. Its description suggests a way to play. */
export interface Feat extends Definition {
  isDone(move: Move): boolean;
}

/** Feats that are listed together. Those of an alien need its power. */
export interface FeatGroup {
  readonly name: string;
  readonly alienKind?: AlienKind;
  readonly feats: readonly Feat[];
}

/** The id is made from the name, and the records hold it, so a released feat keeps its name. */
export function feat(name: string, description: string, isDone: Feat['isDone']): Feat {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, description, isDone };
}
