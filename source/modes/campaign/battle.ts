import { totalOf } from '../../content/modifiers/index.ts';
import { HEALTH, ROCK } from '../../content/objects/classic.ts';
import { BOMB, CRYSTAL, PORTAL } from '../../content/objects/special.ts';
import type { AnnouncingKind } from '../../content/zombies/announcing.ts';
import { type Board, objectAt, withObject } from '../../engine/board.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import type { GameState } from '../../engine/game.ts';
import { type Cell, DIRECTIONS, distance, includesCell } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import {
  MAX_ZOMBIES,
  makeAlien,
  makePosition,
  makeZombie,
  type Zombie,
} from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import { Secrets } from '../../engine/secrets.ts';
import { cellsOf, randomBoard } from '../random-board.ts';
import { bonusOf } from './build.ts';
import { BOSS } from './encounters.ts';
import { BASIC_GROWTH } from './growth.ts';
import { type Layout, layOutBattle } from './layout.ts';
import { luckFor } from './luck.ts';
import { rankOf } from './ranks.ts';
import {
  alienLimitsOf,
  type BattleConditions,
  currentBattle,
  modifiersOf,
  rulesOf,
  suppliesOf,
} from './rules.ts';
import { actOf, featuredKind, featuredObjects, kindsMet, objectsMet, stageOf } from './schedule.ts';

/** A battle starts with at most this many kinds of special object, to avoid clutter. */
const MAX_SPECIAL_OBJECTS = 3;
/** Short numbers are easy to reckon with, and fit on a tile and in the sidebar. */
const MOST = { life: 990, attack: 99 };
/** No rock lies within this many steps of the Alien, where a few could shut it in. */
const CLEARING = 2;
/** These objects are placed in pairs. */
const PAIRED = [CRYSTAL, BOMB, PORTAL];

/** The same conditions give the same board, however the earlier battles were played. */
export function dealBattle(conditions: BattleConditions, life: number): GameState {
  const { path, seed } = conditions;
  const random = luckFor(seed, `battle/${path.length}`);
  const { planet, encounter } = currentBattle(conditions);
  // The first battle has no walls, so that a new player has less to learn at once.
  const shape = path.length === 1 ? (planet.shapes[0] as string) : random.pick(planet.shapes);
  const roster = drawRoster(conditions, random);
  const layout = layOutBattle(encounter === BOSS ? planet.arena : shape, roster.length, random);
  const zombies = roster.map((kind, index) =>
    createZombie(kind, index + 1, layout.zombies[index] as Cell, conditions, random),
  );
  const board = dealBoard(layout, objectsFor(conditions, random), random);
  const alien = { ...makeAlien(layout.alien, life), ...alienLimitsOf(conditions) };
  const position = makePosition(rulesOf(conditions), board, alien, zombies);
  return { position, secrets: new Secrets(random).fillRocks(board, position.rules) };
}

/** An arrow always lies beside the Alien, so that the first move has a route to steer. */
function dealBoard(layout: Layout, objects: readonly BoardObject[], random: Random): Board {
  const { size, alien, zombies, fixtures } = layout;
  const taken = [alien, ...zombies, ...fixtures.map(([cell]) => cell)];
  const open = cellsOf(size).filter((cell) => !includesCell(taken, cell));
  const start = random.pick(open.filter((cell) => distance(cell, alien) === 1));
  let board = randomBoard(size, BASIC_GROWTH, taken, random);
  for (const [cell, object] of fixtures) board = withObject(board, cell, object);
  for (const cell of open)
    if (distance(cell, alien) <= CLEARING && objectAt(board, cell) === ROCK)
      board = withObject(board, cell, EMPTY);
  board = withObject(board, start, ARROWS[random.pick(DIRECTIONS)]);
  const free = open.filter((cell) => cell !== start);
  // An arena may have its own pair of portals, and a second pair would leave their ends unclear.
  const hasPortals = fixtures.some(([, object]) => object === PORTAL);
  const added = objects.filter((object) => !(hasPortals && object === PORTAL));
  return withAdded(board, added, random.sample(free, free.length), alien);
}

/** Picks the featured zombie, then varied kinds that were met before, the planet's own first. */
function drawRoster(conditions: BattleConditions, random: Random): AnnouncingKind[] {
  const { path, rank, seed } = conditions;
  const { planet, encounter } = currentBattle(conditions);
  const roster = [featuredKind(planet, path.length, seed)];
  const known = kindsMet(path, seed).filter(({ isBoss }) => !isBoss);
  const count =
    (actOf(path.length).zombieCounts[stageOf(path.length) - 1] ?? 1) +
    encounter.extraZombies +
    rankOf(rank).extraZombies +
    totalOf(modifiersOf(conditions), 'extraZombies');
  while (roster.length < Math.min(count, MAX_ZOMBIES)) {
    const absent = known.filter((kind) => !roster.includes(kind));
    const native = absent.filter((kind) => planet.zombies.includes(kind));
    roster.push(random.pick([native, absent].find(({ length }) => length > 0) ?? known));
  }
  return roster;
}

function createZombie(
  kind: AnnouncingKind,
  digit: number,
  cell: Cell,
  conditions: BattleConditions,
  random: Random,
): Zombie {
  const [act, rank] = [actOf(conditions.path.length), rankOf(conditions.rank)];
  const { leader, lifeFactor } = currentBattle(conditions).encounter;
  const growth = modifiersOf(conditions).reduce(
    (factor, { zombieLifeFactor = 1 }) => factor * zombieLifeFactor,
    act.lifeFactors[stageOf(conditions.path.length) - 1] ?? 1,
  );
  const usual = kind.life * growth * rank.lifeFactor * lifeFactor * (digit === 1 ? leader.life : 1);
  const life = kind.isBoss ? kind.life : (Math.round(usual / 10) + random.between(-1, 1)) * 10;
  const attack = Math.round(
    kind.attack * act.attackFactor * rank.attackFactor * (digit === 1 ? leader.attack : 1),
  );
  return makeZombie(kind, cell, {
    digit,
    life: Math.min(life, MOST.life),
    attack: Math.min(attack + bonusOf(conditions, 'zombieAttack'), MOST.attack),
    range: kind.range,
  });
}

/** What the encounter needs, health in every second battle, special objects, and the supplies. */
function objectsFor(conditions: BattleConditions, random: Random): BoardObject[] {
  const { path } = conditions;
  const { planet, encounter } = currentBattle(conditions);
  const featured = featuredObjects(planet, path.length);
  const others = random.sample(
    objectsMet(path).filter((object) => !featured.includes(object)),
    MAX_SPECIAL_OBJECTS - featured.length,
  );
  return [
    ...encounter.objects,
    ...(path.length % 2 === 0 ? [HEALTH] : []),
    ...[...featured, ...others].flatMap((object) =>
      PAIRED.includes(object) ? [object, object] : [object],
    ),
    ...suppliesOf(conditions).flatMap(({ count, objects }) =>
      Array.from({ length: count }, () => random.pick(objects)),
    ),
  ];
}

/**
 * Puts objects on free cells. An arrow replaces only an arrow, and anything else spares the arrows
 * while it can, so that the board keeps its routes.
 */
function withAdded(
  ground: Board,
  objects: readonly BoardObject[],
  free: Cell[],
  alien: Cell,
): Board {
  return objects.reduce((board, object) => {
    const fits = (cell: Cell): boolean =>
      objectAt(ground, cell) !== object && (!object.isSolid || distance(cell, alien) > 1);
    const suited = free.findIndex(
      (cell) => fits(cell) && !objectAt(ground, cell)?.points === !object.points,
    );
    const index = suited === -1 && !object.points ? free.findIndex(fits) : suited;
    return index === -1 ? board : withObject(board, free.splice(index, 1)[0] as Cell, object);
  }, ground);
}
