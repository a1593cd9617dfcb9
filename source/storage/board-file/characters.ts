import { sizeOf } from '../../engine/board.ts';
import type { ZombieKind } from '../../engine/content.ts';
import {
  type Alien,
  type Attributes,
  isAlive,
  MOST_ZOMBIES,
  makeAlien,
  makeZombie,
  type Position,
  type Zombie,
} from '../../engine/position.ts';
import type { Grid } from './grid.ts';
import { LARGEST_NUMBER, type Line } from './lines.ts';
import type { Sheet } from './sheet.ts';

/** Life has no upper limit, so a save must have room above any life that can be typed. */
const MOST_SAVED_LIFE = LARGEST_NUMBER * 1000;

export function writeCharacters({ alien, zombies }: Position): string[] {
  return [
    `alien life ${alien.life}`,
    ...zombies.map(
      ({ digit, life, attack, range }) =>
        `zombie ${digit} life ${life} attack ${attack} range ${range}`,
    ),
  ];
}

export function writeStartingLives({ alien, zombies }: Position): string[] {
  return [
    `start-life alien ${alien.fullLife}`,
    ...zombies.map(({ digit, fullLife }) => `start-life ${digit} ${fullLife}`),
  ];
}

export function readAlien(sheet: Sheet, grid: Grid): Alien {
  const line = sheet.required('alien', 'alien life 100');
  const most = sheet.all('start-life').length > 0 ? MOST_SAVED_LIFE : LARGEST_NUMBER;
  const life = line.pairs(['life'], most).life ?? line.fail("the Alien's life is missing.");
  if (life === 0) line.fail('the Alien has life 0, so the game is already over.');
  return makeAlien(grid.alien, life);
}

/** `defaults` are for the attributes that a mode has no use for. */
export function readZombies(
  sheet: Sheet,
  grid: Grid,
  kindOf: (digit: number) => ZombieKind,
  defaults: Partial<Attributes> = {},
): Zombie[] {
  const zombies = new Map<number, Zombie>();
  for (const line of sheet.all('zombie')) {
    const digit = readDigit(line);
    if (zombies.has(digit)) line.fail(`zombie ${digit} is listed twice.`);
    const values = { ...defaults, ...line.pairs(['life', 'attack', 'range']) };
    const value = (name: keyof Attributes): number =>
      values[name] ?? line.fail(`zombie ${digit}'s ${name} is missing.`);
    const attributes = {
      digit,
      life: value('life'),
      attack: value('attack'),
      range: value('range'),
    };
    const drawn = grid.zombies.get(digit);
    if (isAlive(attributes) && !drawn) {
      line.fail(`zombie ${digit} is alive, but it is not on the board.`);
    }
    if (!isAlive(attributes)) {
      drawn?.line.fail(`zombie ${digit} has life 0, so it cannot be on the board.`);
    }
    zombies.set(digit, makeZombie(kindOf(digit), drawn?.cell ?? grid.alien, attributes));
  }
  for (const [digit, { line }] of grid.zombies) {
    if (!zombies.has(digit)) {
      line.fail(
        `zombie ${digit} needs a line such as "zombie ${digit} life 60 attack 10 range 2".`,
      );
    }
  }
  if (zombies.size === 0) sheet.boardLine.fail('there is no zombie.');
  // A rematch brings the defeated back, and each needs a cell.
  const { rows, columns } = sizeOf(grid.board);
  if (zombies.size >= rows * columns) {
    sheet.boardLine.fail(`this board has no room for ${zombies.size} zombies and the Alien.`);
  }
  return [...zombies.values()].sort((a, b) => a.digit - b.digit);
}

export function readStartingLives(sheet: Sheet, { alien, zombies }: Position): void {
  const names = ['alien', ...zombies.map(({ digit }) => String(digit))];
  const given = new Set<string>();
  for (const line of sheet.all('start-life')) {
    const name = line.oneOf('the character', names);
    if (given.has(name)) line.fail(`the starting life of ${name} is given twice.`);
    given.add(name);
    const character = zombies.find(({ digit }) => String(digit) === name) ?? alien;
    character.fullLife = line.integer(
      'the starting life',
      isAlive(character) ? 1 : 0,
      MOST_SAVED_LIFE,
    );
  }
}

export function readDigit(line: Line): number {
  return line.integer("the zombie's digit", 1, MOST_ZOMBIES);
}
