import { ALIEN_KINDS, ZIB } from '../../../content/aliens.ts';
import { idsOf, OBJECTS } from '../../../content/index.ts';
import { UPGRADES } from '../../../content/upgrades.ts';
import { ANNOUNCING_KINDS } from '../../../content/zombies/kinds.ts';
import { RANKS } from '../../../modes/campaign/ranks.ts';
import type { Run, RunSetup } from '../../../modes/campaign/run.ts';
import { BATTLES } from '../../../modes/campaign/schedule.ts';
import type { ZombieSetup } from '../../../modes/setup.ts';
import { readDigit } from '../characters.ts';
import type { BoardDocument } from '../document.ts';
import { writeNumber } from '../numbers.ts';
import type { ModeFormat } from './index.ts';

export const CAMPAIGN_FORMAT: ModeFormat<Run, RunSetup> = {
  objects: OBJECTS,
  write: ({ alienKind, rank, battle, upgrades, game: { position } }) => [
    `hero ${alienKind.id}`,
    `rank ${rank}`,
    `battle ${battle}`,
    ...upgrades.map(({ id }) => `upgrade ${id}`),
    `energy ${writeNumber(position.alien.energy)}`,
    ...position.zombies.map(
      ({ digit, kind, isSummoned }) => `kind ${digit} ${kind.id}${isSummoned ? ' summoned' : ''}`,
    ),
  ],
  read: (document, base) => ({
    ...base,
    mode: 'campaign',
    zombies: withKinds(document, base.zombies),
    alienKind: document.one('hero')?.oneOf('the hero', idsOf(ALIEN_KINDS)) ?? ZIB.id,
    rank: document.one('rank')?.integer('the rank', 1, RANKS.length) ?? 1,
    battle: document.one('battle')?.integer('the battle', 1, BATTLES) ?? 1,
    upgrades: readUpgrades(document),
    energy: document.one('energy')?.integer('energy', 0, document.maxNumber),
  }),
};

function readUpgrades(document: BoardDocument): string[] {
  const upgrades: string[] = [];
  for (const line of document.all('upgrade')) {
    const { id, name } = line.oneOf('the upgrade', UPGRADES, (upgrade) => upgrade.id);
    if (upgrades.includes(id)) line.fail(`${name} is listed twice.`);
    upgrades.push(id);
  }
  return upgrades;
}

function withKinds(document: BoardDocument, zombies: readonly ZombieSetup[]): ZombieSetup[] {
  const byDigit = new Map(zombies.map((zombie) => [zombie.digit, zombie]));
  for (const line of document.all('kind')) {
    const digit = readDigit(line);
    const zombie = byDigit.get(digit) ?? line.fail(`there is no zombie ${digit}.`);
    if (zombie.kind) line.fail(`the kind of zombie ${digit} is given twice.`);
    const kind = line.oneOf('the kind', idsOf(ANNOUNCING_KINDS));
    const isSummoned = line.hasMore && line.oneOf('the last word', ['summoned']) === 'summoned';
    byDigit.set(digit, { ...zombie, kind, isSummoned });
  }
  return [...byDigit.values()];
}
