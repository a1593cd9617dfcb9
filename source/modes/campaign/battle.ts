import { HEALTH } from '../../content/objects/classic.ts';
import type { AnnouncingKind } from '../../content/zombies/announcing.ts';
import { type Board, findCells, withObject } from '../../engine/board.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import type { GameState } from '../../engine/game.ts';
import { type Cell, DIRECTIONS, distance, includesCell, neighbor } from '../../engine/grid.ts';
import { ARROWS } from '../../engine/objects.ts';
import { makeAlien, makePosition, makeZombie, type Zombie } from '../../engine/position.ts';
import { Random } from '../../engine/random.ts';
import { Secrets } from '../../engine/secrets.ts';
import { cellsOf, centerOf, randomBoard } from '../random-board.ts';
import { rankOf } from './ranks.ts';
import { alienLimitsOf, type BattleConditions, rulesOf, TERRAIN } from './rules.ts';
import { kindsDebuting, objectsDebuting, planetOf, stageOf } from './schedule.ts';

/** Kinds of object that a battle starts with, besides Classic's. More would be clutter. */
const MAX_SPECIAL_OBJECTS = 3;

/** Each battle has luck of its own, so that a seed sets the same boards however the run goes. */
export function dealBattle(conditions: BattleConditions, life: number, seed: string): GameState {
  const random = Random.fromSeed(`${seed}/battle/${conditions.battle}`);
  const { size } = planetOf(conditions.battle);
  const center = centerOf(size);
  const roster = drawRoster(conditions.battle, random);
  const cells = random.sample(
    cellsOf(size).filter((cell) => distance(cell, center) > 1),
    roster.length,
  );
  const zombies = roster.map((kind, index) =>
    createZombie(kind, index + 1, cells[index] ?? center, conditions, random),
  );
  const board = addSpecialObjects(
    randomBoard(size, TERRAIN, [center, ...cells], random),
    [center, ...cells],
    conditions.battle,
    random,
  );
  const alien = { ...makeAlien(center, life), ...alienLimitsOf(conditions) };
  const position = makePosition(rulesOf(conditions), board, alien, zombies);
  return { position, secrets: new Secrets(random).fillRocks(board, position.rules) };
}

/** The battle's newcomer, if it has one, and then kinds that are known, as varied as can be. */
function drawRoster(battle: number, random: Random): AnnouncingKind[] {
  const roster = kindsDebuting(battle);
  const known = kindsDebuting(1, battle).filter(({ isBoss }) => !isBoss);
  const crowd = planetOf(battle).zombieCounts[stageOf(battle) - 1] ?? 1;
  while (roster.length < crowd) {
    const absent = known.filter((kind) => !roster.includes(kind));
    roster.push(random.pick(absent.length > 0 ? absent : known));
  }
  return roster;
}

function createZombie(
  kind: AnnouncingKind,
  digit: number,
  cell: Cell,
  { battle, rank }: BattleConditions,
  random: Random,
): Zombie {
  const planet = planetOf(battle);
  const tens = Math.round((kind.life * planet.lifeFactor * rankOf(rank).lifeFactor) / 10);
  const attack = Math.round(kind.attack * planet.attackFactor * rankOf(rank).attackFactor);
  return makeZombie(kind, cell, {
    digit,
    life: (tens + random.between(-1, 1)) * 10,
    attack,
    range: kind.range,
  });
}

/** Adds special objects, an arrow beside the Alien to start from, and health in every second battle. */
function addSpecialObjects(
  ground: Board,
  characters: readonly Cell[],
  battle: number,
  random: Random,
): Board {
  const fresh = objectsDebuting(battle);
  const known = random.sample(objectsDebuting(1, battle - 1), MAX_SPECIAL_OBJECTS - fresh.length);
  const objects: BoardObject[] = [
    ...(battle % 2 === 0 ? [HEALTH] : []),
    ...[...fresh, ...known].flatMap(({ object, count }) => Array<BoardObject>(count).fill(object)),
  ];
  const start = neighbor(characters[0] as Cell, random.pick(DIRECTIONS));
  const free = findCells(ground, (object) => !object.points).filter(
    (cell) => !includesCell([start, ...characters], cell),
  );
  return random
    .sample(free, objects.length)
    .reduce(
      (board, cell, index) => withObject(board, cell, objects[index] ?? HEALTH),
      withObject(ground, start, ARROWS[random.pick(DIRECTIONS)]),
    );
}
