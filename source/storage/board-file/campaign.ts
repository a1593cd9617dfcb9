import type { Entry } from '../../engine/content.ts';
import { BASIC_ITEMS } from '../../engine/items.ts';
import { battlePosition } from '../../modes/campaign/battle.ts';
import type { Foe } from '../../modes/campaign/foe.ts';
import { FOES, SHAMBLER } from '../../modes/campaign/foes.ts';
import { HEROES, ZIB } from '../../modes/campaign/heroes.ts';
import { NOVELTIES } from '../../modes/campaign/objects.ts';
import type { Perk } from '../../modes/campaign/perk.ts';
import { BATTLES } from '../../modes/campaign/planets.ts';
import { RANKS } from '../../modes/campaign/ranks.ts';
import { fullLifeOf, type Progress } from '../../modes/campaign/rules.ts';
import type { Run } from '../../modes/campaign/run.ts';
import { UPGRADES } from '../../modes/campaign/upgrades.ts';
import { readDigit, readZombies } from './characters.ts';
import type { Format } from './format.ts';
import type { Line } from './lines.ts';
import type { Sheet } from './sheet.ts';

const MOST_TYPED_ENERGY = 99;

export const CAMPAIGN_FORMAT: Format<Run> = {
  items: [...BASIC_ITEMS, ...NOVELTIES],
  write: ({ hero, rank, battle, upgrades, game: { position } }) => [
    `hero ${wordOf(hero)}`,
    `rank ${rank}`,
    `battle ${battle}`,
    ...upgrades.map((upgrade) => `upgrade ${wordOf(upgrade)}`),
    `energy ${position.alien.energy}`,
    ...position.zombies.map(
      ({ digit, kind, isSummoned }) =>
        `kind ${digit} ${wordOf(kind)}${isSummoned ? ' summoned' : ''}`,
    ),
  ],
  read(sheet, grid, alien, turnNumber) {
    const progress = readProgress(sheet);
    const kinds = readKinds(sheet);
    const zombies = readZombies(sheet, grid, (digit) => kinds.get(digit)?.kind ?? SHAMBLER);
    for (const [digit, { line, isSummoned }] of kinds) {
      const zombie =
        zombies.find((listed) => listed.digit === digit) ??
        line.fail(`there is no zombie ${digit}.`);
      zombie.isSummoned = isSummoned;
    }
    const most = fullLifeOf(progress);
    if (alien.life > most) sheet.one('alien')?.fail(`this alien's life cannot be above ${most}.`);
    const position = battlePosition(progress, grid.board, alien, zombies, turnNumber);
    position.alien.energy =
      sheet.one('energy')?.integer('energy', 0, MOST_TYPED_ENERGY) ?? position.alien.energy;
    return { position, fields: { mode: 'campaign', ...progress } };
  },
};

function readProgress(sheet: Sheet): Progress {
  const upgrades: Perk[] = [];
  for (const line of sheet.all('upgrade')) {
    const upgrade = line.oneOf('the upgrade', UPGRADES, wordOf);
    if (upgrades.includes(upgrade)) line.fail(`${upgrade.name} is listed twice.`);
    upgrades.push(upgrade);
  }
  return {
    hero: sheet.one('hero')?.oneOf('the hero', HEROES, wordOf) ?? ZIB,
    rank: sheet.one('rank')?.integer('the rank', 1, RANKS.length) ?? 1,
    battle: sheet.one('battle')?.integer('the battle', 1, BATTLES) ?? 1,
    upgrades,
  };
}

function readKinds(sheet: Sheet): Map<number, { line: Line; kind: Foe; isSummoned: boolean }> {
  const kinds: ReturnType<typeof readKinds> = new Map();
  for (const line of sheet.all('kind')) {
    const digit = readDigit(line);
    if (kinds.has(digit)) line.fail(`the kind of zombie ${digit} is given twice.`);
    const kind = line.oneOf('the kind', FOES, wordOf);
    const isSummoned = line.hasMore && line.oneOf('the last word', ['summoned']) === 'summoned';
    kinds.set(digit, { line, kind, isSummoned });
  }
  return kinds;
}

/** Saves name content by this word, so renaming an entry needs a migration. */
function wordOf({ name }: Entry): string {
  return name.toLowerCase().replaceAll(' ', '-');
}
