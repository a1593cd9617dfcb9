import { gain } from '../../engine/combat.ts';
import type { BoardObject, Definition } from '../../engine/definitions.ts';
import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import { ARROW_ATTACK, ARROWS } from '../../engine/objects.ts';

type Arrows = Readonly<Record<Direction, BoardObject>>;

/** Makes the four directions of a special arrow. */
function variantOf(id: string, more: (arrow: BoardObject) => Partial<BoardObject>): Arrows {
  const turned = {} as Record<Direction, BoardObject>;
  for (const way of DIRECTIONS)
    turned[way] = {
      ...ARROWS[way],
      id: `${id}-arrow-${way}`,
      variant: { id, turned },
      ...more(ARROWS[way]),
    };
  return turned;
}

const GOLD: Definition = {
  id: 'gold-arrow',
  name: 'Gold Arrow',
  description: 'An arrow that adds twice the attack.',
};

export const GOLD_ARROWS = variantOf('gold', (arrow) => ({
  name: GOLD.name,
  summary: `steer, +${2 * ARROW_ATTACK} attack`,
  description: GOLD.description,
  onEnter(turn, cell) {
    arrow.onEnter?.(turn, cell);
    gain(turn, 'attack', ARROW_ATTACK, GOLD);
  },
}));

export const IRON_ARROWS = variantOf('iron', (arrow) => ({
  name: 'Iron Arrow',
  summary: 'works twice',
  description: 'An arrow that works twice in a move: once used, it stays as a plain arrow.',
  leaves: arrow,
}));

export const VARIANT_ARROWS: readonly BoardObject[] = [
  ...Object.values(GOLD_ARROWS),
  ...Object.values(IRON_ARROWS),
];
