import { type Board, findCells, withItem } from '../../engine/board.ts';
import { Chance } from '../../engine/chance.ts';
import type { Item } from '../../engine/content.ts';
import type { Game } from '../../engine/game.ts';
import { type Cell, DIRECTIONS, distance, includesCell, neighbour } from '../../engine/grid.ts';
import { ARROWS, HEALTH } from '../../engine/items.ts';
import {
  type Alien,
  makeAlien,
  makePosition,
  makeZombie,
  type Position,
  type Zombie,
} from '../../engine/position.ts';
import { Secrets } from '../../engine/secrets.ts';
import { cellsOf, centreOf, scatter } from '../scatter.ts';
import { announce, type Foe } from './foe.ts';
import { FOES } from './foes.ts';
import { NOVELTIES } from './objects.ts';
import { planetOf, stageOf } from './planets.ts';
import { rankOf } from './ranks.ts';
import { fullLifeOf, GROUND, incomeOf, type Progress, rulesOf } from './rules.ts';

/** Kinds of object that a battle starts with, besides Classic's. More would be clutter. */
const MOST_NOVELTIES = 3;

/** Each battle has luck of its own, so that a seed sets the same boards however the run goes. */
export function setUpBattle(progress: Progress, life: number, seed: string): Game {
  const chance = Chance.fromSeed(`${seed}/battle/${progress.battle}`);
  const { size } = planetOf(progress.battle);
  const centre = centreOf(size);
  const roster = drawRoster(progress.battle, chance);
  const cells = chance.sample(
    cellsOf(size).filter((cell) => distance(cell, centre) > 1),
    roster.length,
  );
  const zombies = roster.map((kind, index) =>
    enlist(kind, index + 1, cells[index] ?? centre, progress, chance),
  );
  const board = furnish(
    scatter(size, GROUND, [centre, ...cells], chance),
    [centre, ...cells],
    progress.battle,
    chance,
  );
  const position = battlePosition(progress, board, makeAlien(centre, life), zombies);
  return { position, secrets: new Secrets(chance).fillRocks(board, position.rules) };
}

/** A position under the campaign's rules, with the zombies' intents announced. */
export function battlePosition(
  progress: Progress,
  board: Board,
  alien: Alien,
  zombies: readonly Zombie[],
  turnNumber = 1,
): Position {
  const fullLife = fullLifeOf(progress);
  const hero = { ...alien, fullLife, mostLife: fullLife, energy: incomeOf(progress) };
  const position = { ...makePosition(rulesOf(progress), board, hero, zombies), turnNumber };
  announce(position);
  return position;
}

/** The battle's newcomer, if it has one, and then kinds that are known, as varied as can be. */
function drawRoster(battle: number, chance: Chance): Foe[] {
  const roster = FOES.filter(({ debut }) => debut === battle);
  const known = FOES.filter(({ debut, isBoss }) => debut <= battle && !isBoss);
  const crowd = planetOf(battle).crowds[stageOf(battle) - 1] ?? 1;
  while (roster.length < crowd) {
    const absent = known.filter((kind) => !roster.includes(kind));
    roster.push(chance.pick(absent.length > 0 ? absent : known));
  }
  return roster;
}

function enlist(
  kind: Foe,
  digit: number,
  cell: Cell,
  { battle, rank }: Progress,
  chance: Chance,
): Zombie {
  const planet = planetOf(battle);
  const tens = Math.round((kind.life * planet.life * rankOf(rank).life) / 10);
  const attack = Math.round(kind.attack * planet.attack * rankOf(rank).attack);
  return makeZombie(kind, cell, {
    digit,
    life: (tens + chance.between(-1, 1)) * 10,
    attack,
    range: kind.range,
  });
}

/** Adds special objects, an arrow beside the Alien to start from, and health in every second battle. */
function furnish(
  ground: Board,
  characters: readonly Cell[],
  battle: number,
  chance: Chance,
): Board {
  const fresh = NOVELTIES.filter(({ debut }) => debut === battle);
  const known = chance.sample(
    NOVELTIES.filter(({ debut }) => debut < battle),
    MOST_NOVELTIES - fresh.length,
  );
  const items: Item[] = [
    ...(battle % 2 === 0 ? [HEALTH] : []),
    ...[...fresh, ...known].flatMap((item) => Array<Item>(item.count).fill(item)),
  ];
  const start = neighbour(characters[0] as Cell, chance.pick(DIRECTIONS));
  const free = findCells(ground, (item) => !item.points).filter(
    (cell) => !includesCell([start, ...characters], cell),
  );
  return chance
    .sample(free, items.length)
    .reduce(
      (board, cell, index) => withItem(board, cell, items[index] ?? HEALTH),
      withItem(ground, start, ARROWS[chance.pick(DIRECTIONS)]),
    );
}
