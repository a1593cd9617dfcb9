// The feats that any alien can earn.

import { BLAST_RADIUS } from '../../../content/effects.ts';
import { ZOMBIE_KINDS } from '../../../content/index.ts';
import { POD } from '../../../content/objects/classic.ts';
import { familyOf } from '../../../content/upgrades/index.ts';
import { BLOATER } from '../../../content/zombies/kinds.ts';
import { distance, sameCell } from '../../../engine/grid.ts';
import { TRAIL } from '../../../engine/objects.ts';
import { ELITE } from '../encounters.ts';
import { runOutcome } from '../run.ts';
import { BATTLES_PER_PLANET, isBossBattle } from '../schedule.ts';
import { type FeatGroup, feat } from './feat.ts';
import {
  arrowsIn,
  type Blow,
  blowsBy,
  blowsIn,
  defeatsIn,
  type Events,
  isFatal,
  type Move,
  ramsIn,
  victoryIn,
} from './move.ts';

const LONG_ROUTE = 22;
const FOUND_ROUTE = 10;
const CROSSINGS = 16;
const HARD_RAM = 1200;
const EXACT_LIFE = 300;
const ABSORBED = 20;
const SWEEP = 5;
const CROWD = 3;
const FULL_BUILD = 5;
const ELITES = 5;

const ROUTES: FeatGroup = {
  name: 'Routes',
  feats: [
    feat(
      'Grand Tour',
      `Take ${LONG_ROUTE} arrows in one move.`,
      ({ events }) => arrowsIn(events).length >= LONG_ROUTE,
    ),
    feat(
      'As It Lies',
      `Take ${FOUND_ROUTE} arrows and defeat a zombie, with no switch.`,
      ({ before, events }) =>
        before.game.position.switched.length === 0 &&
        arrowsIn(events).length >= FOUND_ROUTE &&
        defeatsIn(events) > 0,
    ),
    feat('Knot', `Cross ${CROSSINGS} tiles of your trail, then ram a zombie down.`, ({ events }) =>
      ramsIn(events).some((ram) => isFatal(ram) && crossingsIn(upTo(ram, events)) >= CROSSINGS),
    ),
    feat(
      'Round Trip',
      'Ram a zombie down, and stop on the tile where you began.',
      ({ before, events }) =>
        ramsIn(events).some(isFatal) &&
        events.some(
          (event) => event.type === 'stop' && sameCell(event.cell, before.game.position.alien.cell),
        ),
    ),
    feat('Hammer', `Ram a zombie with a force of ${HARD_RAM} or more.`, ({ events }) =>
      ramsIn(events).some(({ force }) => force >= HARD_RAM),
    ),
    feat(
      'Exact Change',
      `Ram a zombie for exactly its life, of ${EXACT_LIFE} or more.`,
      ({ events }) =>
        ramsIn(events).some(
          (ram) => isFatal(ram) && ram.force === ram.damage && ram.damage >= EXACT_LIFE,
        ),
    ),
  ],
};

const TRICKS: FeatGroup = {
  name: 'Tricks',
  feats: [
    feat(
      'Skittles',
      `Defeat ${SWEEP} zombies in one turn.`,
      ({ events }) => defeatsIn(events) >= SWEEP,
    ),
    feat(
      'Friendly Fire',
      `Have crossfire defeat ${CROWD} zombies in one turn.`,
      ({ events }) =>
        blowsIn(events).filter((blow) => isFatal(blow) && isCrossfire(blow, events)).length >=
        CROWD,
    ),
    feat(
      'Pop',
      'Defeat 2 zombies with bursting Bloaters in one turn.',
      ({ events }) =>
        blowsIn(events).filter((blow) => isFatal(blow) && isBurst(blow, events)).length >= 2,
    ),
    feat('Last Straw', 'Defeat a boss with a pod.', ({ events }) =>
      blowsBy(POD, events).some((blow) => isFatal(blow) && blow.zombie.kind.isBoss),
    ),
    feat(
      'Brace',
      `Have your shield absorb ${ABSORBED} damage in one turn.`,
      ({ events }) =>
        events.reduce((sum, event) => sum + (event.type === 'wound' ? event.absorbed : 0), 0) >=
        ABSORBED,
    ),
  ],
};

const BATTLES: FeatGroup = {
  name: 'Battles and runs',
  feats: [
    feat(
      'Blitz',
      `Win a battle against ${CROWD} or more zombies in one turn.`,
      (move) =>
        victoryIn(move) !== undefined &&
        move.before.game.position.turnNumber === 1 &&
        move.before.game.position.zombies.length >= CROWD,
    ),
    feat('Hands Off', 'Win a battle after the first planet without a switch.', (move) => {
      const result = victoryIn(move);
      return result?.switches === 0 && result.battle > BATTLES_PER_PLANET;
    }),
    feat('Untouched', 'Beat the second or a later boss without losing life.', (move) => {
      const result = victoryIn(move);
      return (
        result?.wounds === 0 && isBossBattle(result.battle) && result.battle > BATTLES_PER_PLANET
      );
    }),
    feat('Liberator', 'Win a run.', winsRun),
    feat(
      'Specialist',
      `Win a run with ${FULL_BUILD} upgrades of one family.`,
      (move) => winsRun(move) && move.after.upgrades.length >= FULL_BUILD && familiesIn(move) === 1,
    ),
    feat(
      'Collector',
      `Win a run with upgrades of ${FULL_BUILD} different families.`,
      (move) => winsRun(move) && familiesIn(move) >= FULL_BUILD,
    ),
    feat(
      'Giant Killer',
      `Win a run in which you fought ${ELITES} elites.`,
      (move) =>
        winsRun(move) &&
        move.after.path.filter(({ encounter }) => encounter === ELITE).length >= ELITES,
    ),
  ],
};

export const GENERAL_FEATS: readonly FeatGroup[] = [ROUTES, TRICKS, BATTLES];

function upTo(blow: Blow, events: Events): Events {
  return events.slice(0, events.indexOf(blow));
}

function crossingsIn(events: Events): number {
  return events.filter((event) => event.type === 'slide' && event.object === TRAIL).length;
}

/** A Bloater's crossfire has the same cause as its burst, so look for one that has fallen nearby. */
function isBurst(blow: Blow, events: Events): boolean {
  return (
    blow.cause === BLOATER &&
    blowsIn(upTo(blow, events)).some(
      (earlier) =>
        isFatal(earlier) &&
        earlier.zombie.kind === BLOATER &&
        distance(earlier.cell, blow.cell) <= BLAST_RADIUS,
    )
  );
}

function isCrossfire(blow: Blow, events: Events): boolean {
  return ZOMBIE_KINDS.some((kind) => kind === blow.cause) && !isBurst(blow, events);
}

function winsRun({ after }: Move): boolean {
  return runOutcome(after) === 'victory';
}

function familiesIn({ after }: Move): number {
  return new Set(after.upgrades.map(familyOf)).size;
}
