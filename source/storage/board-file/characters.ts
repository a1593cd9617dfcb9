import { idsOf } from '../../content/index.ts';
import type { ZombieKind } from '../../engine/definitions.ts';
import { MAX_ZOMBIES, type ZombieAttributes } from '../../engine/position.ts';
import type { BaseSetup, ZombieSetup } from '../../modes/setup.ts';
import type { BoardDocument } from './document.ts';
import type { FileLine } from './lines.ts';
import type { Grid } from './rows.ts';

/** `defaults` are for the attributes that a mode has no use for. */
export function readCharacters(
  document: BoardDocument,
  grid: Grid,
  defaults: Partial<ZombieAttributes> = {},
): Pick<BaseSetup, 'alien' | 'zombies'> {
  const line = document.required('alien', 'alien life 100');
  const life =
    line.pairs(['life'], document.maxNumber).life ?? line.fail("the Alien's life is missing.");
  const zombies = readZombies(document, grid, defaults);
  const startLives = readStartLives(
    document,
    new Map([
      ['alien', life],
      ...zombies.map((zombie) => [String(zombie.digit), zombie.life] as const),
    ]),
  );
  return {
    alien: { cell: grid.alien, life, startLife: startLives.get('alien') },
    zombies: zombies.map((zombie) => ({
      ...zombie,
      startLife: startLives.get(String(zombie.digit)),
    })),
  };
}

function readDigit(line: FileLine): number {
  return line.integer("the zombie's digit", 1, MAX_ZOMBIES);
}

function readZombies(
  document: BoardDocument,
  grid: Grid,
  defaults: Partial<ZombieAttributes>,
): ZombieSetup[] {
  const zombies = new Map<number, ZombieSetup>();
  for (const line of document.all('zombie')) {
    const digit = readDigit(line);
    if (zombies.has(digit)) line.fail(`zombie ${digit} is listed twice.`);
    const values = { ...defaults, ...line.pairs(['life', 'attack', 'range'], document.maxNumber) };
    const value = (name: keyof ZombieAttributes): number =>
      values[name] ?? line.fail(`zombie ${digit}'s ${name} is missing.`);
    zombies.set(digit, {
      digit,
      cell: grid.zombies.get(digit)?.cell,
      life: value('life'),
      attack: value('attack'),
      range: value('range'),
    });
  }
  for (const [digit, { line }] of grid.zombies) {
    if (!zombies.has(digit)) {
      line.fail(
        `zombie ${digit} needs a line such as "zombie ${digit} life 60 attack 10 range 2".`,
      );
    }
  }
  return [...zombies.values()].sort((a, b) => a.digit - b.digit);
}

/** Both maps are keyed by the word that names a character: "alien", or a digit. */
function readStartLives(
  document: BoardDocument,
  lives: ReadonlyMap<string, number>,
): Map<string, number> {
  const startLives = new Map<string, number>();
  for (const line of document.all('start-life')) {
    const name = line.oneOf('the character', [...lives.keys()]);
    if (startLives.has(name)) line.fail(`the starting life of ${name} is given twice.`);
    startLives.set(
      name,
      line.integer('the starting life', lives.get(name) ? 1 : 0, document.maxNumber),
    );
  }
  return startLives;
}

export function withKinds(
  document: BoardDocument,
  zombies: readonly ZombieSetup[],
  kinds: readonly ZombieKind[],
): ZombieSetup[] {
  const byDigit = new Map(zombies.map((zombie) => [zombie.digit, zombie]));
  for (const line of document.all('kind')) {
    const digit = readDigit(line);
    const zombie = byDigit.get(digit) ?? line.fail(`there is no zombie ${digit}.`);
    if (zombie.kind) line.fail(`the kind of zombie ${digit} is given twice.`);
    const kind = line.oneOf('the kind', idsOf(kinds));
    const flags: string[] = [];
    while (line.hasMore) flags.push(line.oneOf('the next word', ['summoned', 'thawing']));
    byDigit.set(digit, {
      ...zombie,
      kind,
      isSummoned: flags.includes('summoned'),
      wasFrozen: flags.includes('thawing'),
    });
  }
  return [...byDigit.values()];
}
