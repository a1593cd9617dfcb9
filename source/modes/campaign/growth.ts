// What lies on a campaign's board, and what grows back after a round.

import { regrowArrows } from '../../content/effects.ts';
import { POD, ROCK } from '../../content/objects/classic.ts';
import { DOUBLER, PORTAL } from '../../content/objects/special.ts';
import type { Supply } from '../../content/upgrades/upgrade.ts';
import { cellsHolding, objectAt } from '../../engine/board.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import { growOn } from '../../engine/game.ts';
import { type Cell, includesCell, neighbor, OPPOSITE } from '../../engine/grid.ts';
import { arrowWeights, EMPTY, TRAIL } from '../../engine/objects.ts';
import { isVacant } from '../../engine/position.ts';
import type { Weights } from '../../engine/random.ts';
import type { Turn } from '../../engine/turn.ts';

/** What every board is made of. Health is left out, so that dragging out a battle never heals. */
export const BASIC_GROWTH: Weights<BoardObject> = [
  ...arrowWeights(12),
  [POD, 11],
  [ROCK, 8],
  [EMPTY, 29],
];

/** Zombies ignore all of these, which keeps the forecast exact when a rock is uncovered. */
export const UNDER_ROCKS: Weights<BoardObject> = [...arrowWeights(2), [POD, 3]];

/** These never grow back. */
const ONE_OFFS = [PORTAL, DOUBLER];

/** What may grow in a battle, given the special objects that the run has met. */
export function growthOf(
  met: readonly BoardObject[],
  supplies: readonly Supply[],
): Weights<BoardObject> {
  const special = met.filter((object) => !ONE_OFFS.includes(object));
  const supplied = supplies.flatMap(({ objects, weight }) =>
    objects.map((object) => [object, weight] as const),
  );
  return [...BASIC_GROWTH, ...special.map((object) => [object, 1] as const), ...supplied];
}

/**
 * The arrows that the Alien took come back as it left them, and no rock or mirror grows on the rest of
 * its trail. So a player can build on this route in the next turn.
 */
export function regrow(turn: Turn): void {
  const { growth } = turn.position.rules;
  const arrows = regrowArrows(turn);
  if (!turn.secrets) return;
  const loose = growth.filter(([{ bends, isSolid }]) => !bends && !isSolid);
  const footprints = footprintsOf(turn);
  const trail = cellsHolding(turn.position.board, TRAIL);
  const cells = [...arrows, ...growOn(turn, trail, loose), ...growOn(turn, footprints, growth)];
  if (cells.length > 0) turn.emit({ type: 'refill', cells });
}

/** Anything may grow where a zombie has walked off. They would otherwise strip the board bare. */
function footprintsOf({ events, position }: Turn): Cell[] {
  const cells: Cell[] = [];
  for (const event of events) {
    if (event.type !== 'walk') continue;
    const cell = neighbor(event.to, OPPOSITE[event.direction]);
    const isBare = objectAt(position.board, cell) === EMPTY && isVacant(position, cell);
    if (isBare && !includesCell(cells, cell)) cells.push(cell);
  }
  return cells;
}
