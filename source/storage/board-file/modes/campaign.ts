import { ALIEN_KINDS, ZIB } from '../../../content/aliens.ts';
import { ANNOUNCING_KINDS, idsOf, OBJECTS } from '../../../content/index.ts';
import { VARIANT_ARROWS } from '../../../content/objects/arrows.ts';
import { PLANETS } from '../../../content/planets.ts';
import { UPGRADES } from '../../../content/upgrades/index.ts';
import { findCells, objectAt } from '../../../engine/board.ts';
import { ENCOUNTERS } from '../../../modes/campaign/encounters.ts';
import { RANKS } from '../../../modes/campaign/ranks.ts';
import { currentBattle } from '../../../modes/campaign/rules.ts';
import type { BestMove, Run } from '../../../modes/campaign/run.ts';
import type { BattleSetup, RunSetup } from '../../../modes/campaign/run-setup.ts';
import { BATTLES } from '../../../modes/campaign/schedule.ts';
import type { BaseSetup } from '../../../modes/setup.ts';
import { withKinds } from '../characters.ts';
import type { BoardDocument } from '../document.ts';
import type { FileLine } from '../lines.ts';
import { MAX_SAVED_NUMBER, writeCell, writeNumber } from '../numbers.ts';
import type { ModeFormat } from './index.ts';

const BEST_MOVE = ['battle', 'damage', 'arrows', 'defeats'] as const;
const NO_UPGRADE = 'none';

export const CAMPAIGN_FORMAT: ModeFormat<Run, RunSetup> = {
  objects: OBJECTS.filter(({ variant }) => !variant),
  write(run) {
    const { alienKind, rank, path, upgrades, doors, bestMove } = run;
    const { alien, zombies, board } = run.game.position;
    return [
      `hero ${alienKind.id}`,
      `rank ${rank}`,
      `battle ${path.length}`,
      `planet ${currentBattle(run).planet.id}`,
      `encounter ${currentBattle(run).encounter.id}`,
      ...path.slice(0, -1).map(({ planet, encounter }) => `won ${planet.id} ${encounter.id}`),
      ...upgrades.map(({ id }) => `upgrade ${id}`),
      ...doors.map(
        ({ planet, encounter, upgrade }) =>
          `door ${planet.id} ${encounter.id} ${upgrade?.id ?? NO_UPGRADE}`,
      ),
      ...(bestMove
        ? [
            `best-move ${BEST_MOVE.map((name) => `${name} ${writeNumber(bestMove[name])}`).join(' ')}`,
          ]
        : []),
      `energy ${writeNumber(alien.energy)}`,
      ...zombies.map(
        ({ digit, kind, isSummoned, wasFrozen }) =>
          `kind ${digit} ${kind.id}${isSummoned ? ' summoned' : ''}${wasFrozen ? ' thawing' : ''}`,
      ),
      ...findCells(board, ({ variant }) => variant !== undefined).map(
        (cell) => `arrow ${writeCell(cell)} ${objectAt(board, cell)?.variant?.id}`,
      ),
    ];
  },
  read: (document, base) => ({
    ...base,
    mode: 'campaign',
    rows: withVariants(document, base.rows),
    zombies: withKinds(document, base.zombies, ANNOUNCING_KINDS),
    alienKind: document.one('hero')?.oneOf('the hero', idsOf(ALIEN_KINDS)) ?? ZIB.id,
    rank: document.one('rank')?.integer('the rank', 1, RANKS.length) ?? 1,
    path: readPath(document),
    upgrades: readUpgrades(document),
    doors: document.all('door').map((line, index) => {
      if (index >= 3) line.fail('there are three doors at most.');
      const battle = readBattle(line);
      const upgrade = line.oneOf('the upgrade', [...idsOf(UPGRADES), NO_UPGRADE]);
      if (document.all('upgrade').some(({ words }) => words[1] === upgrade))
        line.fail('that upgrade is held already.');
      return { ...battle, upgrade: upgrade === NO_UPGRADE ? undefined : upgrade };
    }),
    bestMove: readBestMove(document.one('best-move')),
    energy: document.one('energy')?.integer('energy', 0, document.maxNumber),
  }),
};

/** Format 1 names neither planets nor encounters, so its battles get the defaults. */
function readPath(document: BoardDocument): BattleSetup[] {
  const battle = document.one('battle')?.integer('the battle', 1, BATTLES) ?? 1;
  const won = document.all('won');
  won[battle - 1]?.fail(`only ${battle - 1} battles come before battle ${battle}.`);
  const current = {
    planet: document.one('planet')?.oneOf('the planet', idsOf(PLANETS)),
    encounter: document.one('encounter')?.oneOf('the encounter', idsOf(ENCOUNTERS)),
  };
  return [
    ...Array.from({ length: battle - 1 }, (_, index) => (won[index] ? readBattle(won[index]) : {})),
    current,
  ];
}

function readBattle(line: FileLine): BattleSetup {
  return {
    planet: line.oneOf('the planet', idsOf(PLANETS)),
    encounter: line.oneOf('the encounter', idsOf(ENCOUNTERS)),
  };
}

function readBestMove(line: FileLine | undefined): BestMove | undefined {
  return (
    line && {
      battle: 1,
      damage: 0,
      arrows: 0,
      defeats: 0,
      ...line.pairs(BEST_MOVE, MAX_SAVED_NUMBER),
    }
  );
}

function withVariants(document: BoardDocument, plain: BaseSetup['rows']): string[][] {
  const rows = plain.map((row) => [...row]);
  for (const line of document.all('arrow')) {
    const row = rows[line.integer('the row', 1, rows.length) - 1] as string[];
    const column = line.integer('the column', 1, row.length) - 1;
    const id = `${line.oneOf('the kind of arrow', ['gold', 'iron'])}-${row[column]}`;
    row[column] = idsOf(VARIANT_ARROWS).includes(id)
      ? id
      : line.fail('there is no plain arrow on that cell.');
  }
  return rows;
}

function readUpgrades(document: BoardDocument): string[] {
  const upgrades: string[] = [];
  for (const line of document.all('upgrade')) {
    const { id, name } = line.oneOf('the upgrade', UPGRADES, (upgrade) => upgrade.id);
    if (upgrades.includes(id)) line.fail(`${name} is listed twice.`);
    upgrades.push(id);
  }
  return upgrades;
}
