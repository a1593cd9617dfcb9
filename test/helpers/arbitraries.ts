import fc from 'fast-check';
import { runAtBattle } from '../../scripts/bot-play.ts';
import { everyAim, worn } from '../../scripts/odd-positions.ts';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import { FAMILIES, UPGRADES } from '../../source/content/upgrades/index.ts';
import { findCells } from '../../source/engine/board.ts';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { canSwitch } from '../../source/engine/switches.ts';
import { apply } from '../../source/modes/apply.ts';
import { SLOTS } from '../../source/modes/campaign/build.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { BATTLES, isBossBattle } from '../../source/modes/campaign/schedule.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DIFFICULTIES, maxZombies } from '../../source/modes/classic/settings.ts';
import { aimsFor } from '../../source/solver/best-plan.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { move } from './boards.ts';

export function settingsUpTo(side) {
  const odd = fc.integer({ min: 1, max: (side - 1) / 2 }).map((half) => half * 2 + 1);
  return fc
    .record({
      rows: odd,
      columns: odd,
      zombies: fc.integer({ min: 1, max: 9 }),
      difficulty: fc.constantFrom(...DIFFICULTIES),
    })
    .map((settings) => ({
      ...settings,
      zombies: Math.min(settings.zombies, maxZombies(settings)),
    }));
}

function classicsUpTo(side) {
  return fc
    .tuple(settingsUpTo(side), fc.string({ unit: 'grapheme' }))
    .map(([settings, seed]) => printable(newClassic(settings, seed)));
}

/** A failing property then shows the match as a board file, and not as pages of definitions. */
function printable(match) {
  return Object.defineProperty(match, fc.toStringMethod, { value: () => writeBoardFile(match) });
}

function buildsFrom(upgrades, maxLength) {
  return fc
    .shuffledSubarray([...upgrades], { maxLength })
    .chain((held) => fc.tuple(...held.map(({ levels }) => fc.constantFrom(...levels))));
}

/** Upgrades at any level: a full build, one family for its mastery, or as many as an old save holds. */
const builds = fc.oneof(
  buildsFrom(UPGRADES, SLOTS),
  buildsFrom(UPGRADES, BATTLES - 1),
  fc.constantFrom(...FAMILIES).chain(({ upgrades }) => buildsFrom(upgrades, SLOTS)),
);

const NUMBERS = Array.from({ length: BATTLES }, (_, index) => index + 1);

/** Any battle of the campaign, with any alien, upgrades and modifiers, and a boss in any phase. */
export const runs = fc
  .record({
    alienKind: fc.constantFrom(...ALIEN_KINDS),
    rank: fc.integer({ min: 1, max: RANKS.length }),
    battle: fc.constantFrom(...NUMBERS, ...NUMBERS.filter(isBossBattle), 17, 56),
    upgrades: builds,
    modifiers: fc.oneof(fc.constant([]), fc.subarray([...MODIFIERS], { maxLength: 4 })),
    seed: fc.string(),
    percent: fc.constantFrom(100, 70, 45, 20),
  })
  .map(({ alienKind, rank, seed, upgrades, modifiers, battle, percent }) =>
    printable(
      worn(runAtBattle(newRun(alienKind, rank, seed, { upgrades, modifiers }), battle), percent),
    ),
  );

export const matches = fc.oneof(classicsUpTo(11), runs);

const direction = fc.constantFrom(...DIRECTIONS);

export const turns = fc.array(
  fc.record({
    switches: fc.array(fc.tuple(fc.nat(), direction), { maxLength: 4 }),
    aim: fc.option(fc.nat(), { freq: 3 }),
    direction,
  }),
  { minLength: 1, maxLength: 10, size: 'max' },
);

/** Plays the turns, and yields the match before each move with what the move made of it. */
export function* playOut(start, plans) {
  let match = start;
  for (const { switches, aim, direction } of plans) {
    if (outcomeOf(match.game.position)) return;
    const arrows = findCells(match.game.position.board, (object) => object.points !== undefined);
    for (const [index, way] of arrows.length > 0 ? switches : []) {
      const cell = arrows[index % arrows.length];
      if (canSwitch(match.game.position, cell))
        match = apply(match, { type: 'switch', cell, direction: way }).match;
    }
    if (aim !== null) match = withSomeAim(match, aim, direction);
    const { match: after, steps } = move(match, direction);
    yield { before: match, direction, after, steps };
    match = after;
  }
}

/** Arms the power if it is ready. Most aims would change nothing, so every other one is on the route. */
function withSomeAim(match, index, direction) {
  const { position } = match.game;
  const all = everyAim(position);
  if (all.length === 0) return match;
  const onRoute = index % 2 === 0 ? aimsFor(position, { switches: [], direction }) : [];
  const aims = onRoute.length > 0 ? onRoute : all;
  return apply(match, { type: 'power', ...aims[(index >> 1) % aims.length] }).match;
}
