import { ALIEN_KINDS, ZIB } from '../../../content/aliens.ts';
import { ANNOUNCING_KINDS, idsOf, OBJECTS } from '../../../content/index.ts';
import { MODIFIERS } from '../../../content/modifiers/index.ts';
import { VARIANT_ARROWS } from '../../../content/objects/arrows.ts';
import { PLANETS } from '../../../content/planets.ts';
import { findCells, objectAt } from '../../../engine/board.ts';
import { DIRECTIONS } from '../../../engine/grid.ts';
import type { ArmedPower } from '../../../engine/position.ts';
import { RESULT_FIELDS } from '../../../modes/campaign/battle-results.ts';
import { ENCOUNTERS } from '../../../modes/campaign/encounters.ts';
import { RANKS } from '../../../modes/campaign/ranks.ts';
import { currentBattle } from '../../../modes/campaign/rules.ts';
import type { Run } from '../../../modes/campaign/run.ts';
import type { BattleSetup, RunSetup } from '../../../modes/campaign/run-setup.ts';
import { MAX_BATTLES } from '../../../modes/campaign/schedule.ts';
import { type Merits, NO_MERITS } from '../../../modes/campaign/score.ts';
import type { BaseSetup } from '../../../modes/setup.ts';
import { withKinds } from '../characters.ts';
import type { BoardDocument } from '../document.ts';
import type { FileLine } from '../lines.ts';
import { MAX_SAVED_NUMBER, writeCell, writeNumber } from '../numbers.ts';
import type { ModeFormat } from './index.ts';
import { readRival, writeRival } from './rival.ts';
import { readUpgrade, readUpgrades, writeUpgrade } from './upgrades.ts';

const BEST_MOVE = ['battle', 'damage', 'arrows', 'defeats'] as const;
const MERITS = Object.keys(NO_MERITS) as (keyof Merits)[];
const NO_UPGRADE = 'none';

export const CAMPAIGN_FORMAT: ModeFormat<Run, RunSetup> = {
  objects: OBJECTS.filter(({ variant }) => !variant),
  write(run) {
    const { alienKind, rank, path, upgrades, doors, bestMove, merits, modifiers, dailyDate } = run;
    const { alien, zombies, board, armed } = run.game.position;
    return [
      `hero ${alienKind.id}`,
      `rank ${rank}`,
      ...(dailyDate ? [`daily ${dailyDate}`] : []),
      ...(run.rival ? writeRival(run.rival) : []),
      ...modifiers.map(({ id }) => `modifier ${id}`),
      `battle ${path.length}`,
      `planet ${currentBattle(run).planet.id}`,
      `encounter ${currentBattle(run).encounter.id}`,
      ...path.slice(0, -1).map(({ planet, encounter }) => `won ${planet.id} ${encounter.id}`),
      ...upgrades.map((upgrade) => `upgrade ${writeUpgrade(upgrade)}`),
      ...doors.map(
        ({ planet, encounter, upgrade }) =>
          `door ${planet.id} ${encounter.id} ${upgrade ? writeUpgrade(upgrade) : NO_UPGRADE}`,
      ),
      ...run.results.map((result) => `result ${writePairs(result, RESULT_FIELDS)}`),
      ...(bestMove ? [`best-move ${writePairs(bestMove, BEST_MOVE)}`] : []),
      `merits ${writePairs(merits, MERITS)}`,
      `energy ${writeNumber(alien.energy)}`,
      ...(alien.attack > 0 ? [`attack ${writeNumber(alien.attack)}`] : []),
      ...(alien.recharge > 0 ? [`recharge ${alien.recharge}`] : []),
      ...(armed ? [writeArmed(armed)] : []),
      ...zombies.map(
        ({ digit, kind, isSummoned, wasFrozen }) =>
          `kind ${digit} ${kind.id}${isSummoned ? ' summoned' : ''}${wasFrozen ? ' thawing' : ''}`,
      ),
      ...findCells(board, ({ variant }) => variant !== undefined).map(
        (cell) => `arrow ${writeCell(cell)} ${objectAt(board, cell)?.variant?.id}`,
      ),
    ];
  },
  read(document, base) {
    const upgrades = readUpgrades(document);
    const bestMove = document.one('best-move');
    const alienKind = document.one('hero')?.oneOf('the hero', idsOf(ALIEN_KINDS)) ?? ZIB.id;
    return {
      ...base,
      mode: 'campaign',
      rows: withVariants(document, base.rows),
      zombies: withKinds(document, base.zombies, ANNOUNCING_KINDS),
      alienKind,
      rank: document.one('rank')?.integer('the rank', 1, RANKS.length) ?? 1,
      dailyDate: document.one('daily')?.date(),
      rival: readRival(document),
      modifiers: document
        .all('modifier')
        .map((line) => line.oneOf('the modifier', idsOf(MODIFIERS))),
      path: readPath(document),
      results: document.all('result').map((line) => readPairs(line, RESULT_FIELDS)),
      upgrades,
      doors: document.all('door').map((line, index) => {
        if (index >= 3) line.fail('there are three doors at most.');
        const battle = readBattle(line);
        if (line.skip(NO_UPGRADE)) return battle;
        const upgrade = readUpgrade(line);
        if (upgrades.some(({ id, level }) => id === upgrade.id && level >= upgrade.level))
          line.fail('that upgrade is held already.');
        return { ...battle, upgrade };
      }),
      bestMove: bestMove && readPairs(bestMove, BEST_MOVE),
      merits: { ...NO_MERITS, ...document.one('merits')?.pairs(MERITS, MAX_SAVED_NUMBER) },
      energy: document.one('energy')?.integer('energy', 0, document.maxNumber),
      attack: document.one('attack')?.integer('the attack', 0, document.maxNumber),
      recharge: document.one('recharge')?.integer('the recharge'),
      armed: readArmed(document.one('power'), base),
    };
  },
};

/** Format 1 names neither planets nor encounters, so its battles get the defaults. */
function readPath(document: BoardDocument): BattleSetup[] {
  const battle = document.one('battle')?.integer('the battle', 1, MAX_BATTLES) ?? 1;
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

function writePairs<Name extends string>(
  values: Readonly<Record<Name, number>>,
  names: readonly Name[],
): string {
  return names.map((name) => `${name} ${writeNumber(values[name])}`).join(' ');
}

/** A number that the line leaves out is 0. */
function readPairs<Name extends string>(
  line: FileLine,
  names: readonly Name[],
): Record<Name, number> {
  const zeros = Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;
  return { ...zeros, ...line.pairs(names, MAX_SAVED_NUMBER) };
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

function writeArmed({ cell, direction, switchesBefore }: ArmedPower): string {
  return ['power', writeCell(cell), direction, 'after', switchesBefore]
    .filter((word) => word !== undefined)
    .join(' ');
}

function readArmed(
  line: FileLine | undefined,
  { rows, switched }: BaseSetup,
): ArmedPower | undefined {
  if (!line) return undefined;
  const cell = line.cell({ rows: rows.length, columns: rows[0]?.length ?? 0 });
  const direction = DIRECTIONS.find((way) => line.skip(way));
  const switchesBefore = line.skip('after') ? line.integer('the switches') : switched.length;
  return { cell, direction, switchesBefore };
}
