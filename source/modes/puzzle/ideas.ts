import type { Recipe } from './recipe.ts';

/** What a chapter of the pack, or a day's puzzle, is built on. */
export interface Idea extends Pick<Recipe, 'moves' | 'needs' | 'allows'> {
  readonly name: string;
}

const [RISING, FALLING] = ['mirror-rising', 'mirror-falling'];

export const IDEAS = {
  arrows: { name: 'Arrows', moves: 1, needs: ['sleeper'], allows: ['wall'] },
  mirrors: { name: 'Mirrors', moves: 1, needs: [RISING], allows: [RISING, FALLING] },
  portals: { name: 'Portals', moves: 1, needs: ['portal', 'portal'], allows: ['wall'] },
  fireworks: {
    name: 'Fireworks',
    moves: 1,
    needs: ['bomb', 'bloater', 'sleeper'],
    allows: ['bomb', 'bloater'],
  },
  wardens: { name: 'Wardens', moves: 1, needs: ['warden'], allows: ['warden', 'wall'] },
  doublers: {
    name: 'Doublers',
    moves: 1,
    needs: ['doubler', 'sleeper', 'sleeper'],
    allows: ['doubler'],
  },
  twoMoves: {
    name: 'Two Moves',
    moves: 2,
    needs: ['shambler'],
    allows: ['shambler', 'spitter', 'hunter'],
  },
  medley: {
    name: 'Medley',
    moves: 1,
    needs: ['warden', 'portal', 'portal'],
    allows: [RISING, FALLING, 'bomb', 'bloater', 'doubler'],
  },
} as const satisfies Record<string, Idea>;
