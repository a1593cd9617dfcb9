import { POD, ROCK } from '../../content/objects/classic.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { type Board, makeBoard, objectAt, type Size, withObject } from '../../engine/board.ts';
import {
  type Cell,
  cellKey,
  DIRECTIONS,
  type Direction,
  includesCell,
  neighbor,
  OPPOSITE,
} from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import {
  makeAlien,
  makePosition,
  makeZombie,
  type Position,
  zombieWithDigit,
} from '../../engine/position.ts';
import type { Random, Weights } from '../../engine/random.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';
import { slide } from '../../engine/slide.ts';
import { switchArrows } from '../../engine/switches.ts';
import { Turn } from '../../engine/turn.ts';
import { scriptedPicker } from '../../solver/branches.ts';
import { totalsOf } from '../../solver/totals.ts';
import { cellsOf } from '../random-board.ts';
import { PUZZLE_RULES } from './rules.ts';

const ALIEN_LIFE = 100;

/** A thing on the intended route. */
type Waypoint =
  | { readonly type: 'arrow'; readonly cell: Cell; readonly points: Direction }
  | { readonly type: 'pod' | 'zombie'; readonly cell: Cell };

interface Route {
  readonly start: Cell;
  readonly direction: Direction;
  readonly cells: readonly Cell[];
  readonly waypoints: readonly Waypoint[];
}

const WAYPOINT_WEIGHTS: Weights<Waypoint['type'] | 'nothing'> = [
  ['arrow', 40],
  ['nothing', 40],
  ['zombie', 13],
  ['pod', 7],
];

/**
 * A board that may make a puzzle: a route with zombies exactly as strong as it can defeat, `par` of
 * its arrows turned wrong, and a few decoys. Only a search can tell whether it has a short cut.
 */
export function candidateBoard(par: number, random: Random): Position | undefined {
  const size = { rows: 5, columns: par <= 2 ? 5 : 7 };
  const route = wander(size, par + random.between(2, 4), random);
  if (!route) return undefined;

  const arrows = route.waypoints.filter((waypoint) => waypoint.type === 'arrow');
  const wrong = random.sample(arrows, par);
  let board = makeBoard(size, () => EMPTY);
  for (const waypoint of route.waypoints) {
    if (waypoint.type === 'pod') board = withObject(board, waypoint.cell, POD);
    if (waypoint.type !== 'arrow') continue;
    const others = DIRECTIONS.filter((direction) => direction !== waypoint.points);
    board = withObject(
      board,
      waypoint.cell,
      ARROWS[wrong.includes(waypoint) ? random.pick(others) : waypoint.points],
    );
  }
  const spare = cellsOf(size).filter((cell) => !includesCell(route.cells, cell));
  for (const cell of random.sample(spare, random.between(2, 5))) {
    board = withObject(
      board,
      cell,
      random.between(1, 3) === 1 ? ROCK : ARROWS[random.pick(DIRECTIONS)],
    );
  }
  return populate(board, route);
}

/** Walks at random until it has laid that many arrows and a last zombie, or runs into the border. */
function wander(size: Size, arrowCount: number, random: Random): Route | undefined {
  const frame = makeBoard(size, () => EMPTY);
  const start = random.pick(cellsOf(size));
  const cells = [start];
  const waypoints: Waypoint[] = [];
  const count = (kind: Waypoint['type']): number =>
    waypoints.filter(({ type }) => type === kind).length;
  const direction = random.pick(DIRECTIONS);
  let heading = direction;
  for (let cell = neighbor(start, heading); objectAt(frame, cell); cell = neighbor(cell, heading)) {
    if (includesCell(cells, cell)) continue;
    cells.push(cell);
    if (count('arrow') === arrowCount) {
      return { start, direction, cells, waypoints: [...waypoints, { type: 'zombie', cell }] };
    }
    const type = objectAt(frame, neighbor(cell, heading))
      ? random.weighted(WAYPOINT_WEIGHTS)
      : 'arrow';
    if (type === 'arrow') {
      const ways = DIRECTIONS.filter((way) => objectAt(frame, neighbor(cell, way)));
      // Prefer corners: going straight on is dull, and turning back should be rare.
      heading = random.weighted(
        ways.map((way) => [way, way === heading || way === OPPOSITE[heading] ? 1 : 4]),
      );
      waypoints.push({ type, cell, points: heading });
    } else if (type !== 'nothing' && count(type) < 2 && count('arrow') > 0) {
      waypoints.push({ type, cell });
    }
  }
  return undefined;
}

/** Every ram is fatal, so that one move shows how much life each zombie may have. */
const MEASURING_RULES = makeRules({
  ...PUZZLE_RULES,
  traits: [
    {
      id: 'measure',
      name: 'Measure',
      description: 'Every ram is fatal.',
      on: {
        hit({ position }, { digit, cause }) {
          const zombie = zombieWithDigit(position, digit);
          if (zombie && !cause) zombie.life = 0;
        },
      },
    },
  ],
});

/** Gives each zombie exactly the life that the route takes from it, so that no arrow can be spared. */
function populate(board: Board, { start, direction, waypoints }: Route): Position {
  // Numbered in reading order: route order would give the solution away.
  const cells = waypoints
    .filter(({ type }) => type === 'zombie')
    .map(({ cell }) => cell)
    .sort((a, b) => cellKey(a) - cellKey(b));
  const positionWith = (rules: Rules, lifeOf: (digit: number) => number): Position => {
    const zombies = cells.map((cell, index) =>
      makeZombie(SLEEPER, cell, { digit: index + 1, life: lifeOf(index + 1), attack: 0, range: 0 }),
    );
    return makePosition(rules, board, makeAlien(start, ALIEN_LIFE), zombies);
  };
  const solution = waypoints.flatMap((waypoint) =>
    waypoint.type === 'arrow' ? [{ cell: waypoint.cell, direction: waypoint.points }] : [],
  );
  const solved = switchArrows(
    positionWith(MEASURING_RULES, () => Infinity),
    solution,
  );
  const turn = new Turn(solved, scriptedPicker([]));
  slide(turn, direction);
  const { damage } = totalsOf(turn);
  return positionWith(PUZZLE_RULES, (digit) => damage.get(digit) ?? 0);
}
