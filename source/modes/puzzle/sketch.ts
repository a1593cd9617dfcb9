import { type Board, itemAt, makeBoard, type Size, withItem } from '../../engine/board.ts';
import type { Chance } from '../../engine/chance.ts';
import type { Odds } from '../../engine/content.ts';
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  includesCell,
  nearestOf,
  neighbour,
  OPPOSITE,
} from '../../engine/grid.ts';
import { ARROW_ATTACK, ARROWS, EMPTY, POD, POD_DAMAGE, ROCK } from '../../engine/items.ts';
import { makeAlien, makePosition, makeZombie, type Position } from '../../engine/position.ts';
import { cellsOf } from '../scatter.ts';
import { PUZZLE_RULES, SLEEPER } from './puzzle.ts';

const ALIEN_LIFE = 100;

/** A thing on the intended route. */
type Stop =
  | { readonly is: 'arrow'; readonly cell: Cell; readonly points: Direction }
  | { readonly is: 'pod' | 'zombie'; readonly cell: Cell };

interface Route {
  readonly start: Cell;
  readonly cells: readonly Cell[];
  readonly stops: readonly Stop[];
}

const STOP_ODDS: Odds<Stop['is'] | 'nothing'> = [
  ['arrow', 40],
  ['nothing', 40],
  ['zombie', 13],
  ['pod', 7],
];

/**
 * A board that may make a puzzle: a route with zombies exactly as strong as it can defeat, `par` of
 * its arrows turned wrong, and a few decoys. Only a search can tell whether it has a short cut.
 */
export function sketch(par: number, chance: Chance): Position | undefined {
  const size = { rows: 5, columns: par <= 2 ? 5 : 7 };
  const route = wander(size, par + chance.between(2, 4), chance);
  if (!route) return undefined;

  const arrows = route.stops.filter((stop) => stop.is === 'arrow');
  const wrong = chance.sample(arrows, par);
  let board = makeBoard(size, () => EMPTY);
  for (const stop of route.stops) {
    if (stop.is === 'pod') board = withItem(board, stop.cell, POD);
    if (stop.is !== 'arrow') continue;
    const others = DIRECTIONS.filter((direction) => direction !== stop.points);
    board = withItem(
      board,
      stop.cell,
      ARROWS[wrong.includes(stop) ? chance.pick(others) : stop.points],
    );
  }
  const spare = cellsOf(size).filter((cell) => !includesCell(route.cells, cell));
  for (const cell of chance.sample(spare, chance.between(2, 5))) {
    board = withItem(
      board,
      cell,
      chance.between(1, 3) === 1 ? ROCK : ARROWS[chance.pick(DIRECTIONS)],
    );
  }
  return populate(board, route);
}

/** Walks at random until it has laid that many arrows and a last zombie, or runs into the border. */
function wander(size: Size, arrowCount: number, chance: Chance): Route | undefined {
  const frame = makeBoard(size, () => EMPTY);
  const start = chance.pick(cellsOf(size));
  const cells = [start];
  const stops: Stop[] = [];
  const count = (kind: Stop['is']): number => stops.filter(({ is }) => is === kind).length;
  let heading = chance.pick(DIRECTIONS);
  for (let cell = neighbour(start, heading); itemAt(frame, cell); cell = neighbour(cell, heading)) {
    if (includesCell(cells, cell)) continue;
    cells.push(cell);
    if (count('arrow') === arrowCount) {
      return { start, cells, stops: [...stops, { is: 'zombie', cell }] };
    }
    const is = itemAt(frame, neighbour(cell, heading)) ? chance.draw(STOP_ODDS) : 'arrow';
    if (is === 'arrow') {
      const ways = DIRECTIONS.filter((way) => itemAt(frame, neighbour(cell, way)));
      // Mostly corners: going straight on is dull, and turning back is a treat.
      heading = chance.draw(
        ways.map((way) => [way, way === heading || way === OPPOSITE[heading] ? 1 : 4]),
      );
      stops.push({ is, cell, points: heading });
    } else if (is !== 'nothing' && count(is) < 2 && count('arrow') > 0) {
      stops.push({ is, cell });
    }
  }
  return undefined;
}

/** Gives each zombie exactly the life that the route takes from it, so that no arrow can be spared. */
function populate(board: Board, { start, stops }: Route): Position {
  // Numbered in reading order: route order would give the solution away.
  const victims = stops
    .filter(({ is }) => is === 'zombie')
    .sort((a, b) => a.cell.row - b.cell.row || a.cell.column - b.cell.column)
    .map(({ cell }, index) => ({ cell, digit: index + 1, life: 0, attack: 0, range: 0 }));
  let standing = victims;
  let attack = 0;
  for (const { is, cell } of stops) {
    const [nearest] = nearestOf(standing, cell);
    if (is === 'arrow') attack += ARROW_ATTACK;
    else if (nearest) nearest.life += is === 'pod' ? POD_DAMAGE : attack;
    if (is === 'zombie') standing = standing.filter((victim) => victim !== nearest);
  }
  const zombies = victims.map((victim) => makeZombie(SLEEPER, victim.cell, victim));
  return makePosition(PUZZLE_RULES, board, makeAlien(start, ALIEN_LIFE), zombies);
}
