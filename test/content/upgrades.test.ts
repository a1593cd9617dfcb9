// Each card keeps the promise of its words: alone, beside any other, and against any zombie.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANNOUNCING_KINDS } from '../../source/content/index.ts';
import { VOID } from '../../source/content/planets.ts';
import {
  FAMILIES,
  MASTERY_FROM,
  masteriesOf,
  masteryAt,
  UPGRADES,
} from '../../source/content/upgrades/index.ts';
import { announceIntents, outcomeOf } from '../../source/engine/position.ts';
import { SLOTS } from '../../source/modes/campaign/build.ts';
import { clash } from '../../source/modes/campaign/doors.ts';
import { currentBattle, rulesOf } from '../../source/modes/campaign/rules.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { playOut, runs, turns } from '../helpers/arbitraries.ts';
import { battleOf, numbersIn } from '../helpers/battles.ts';
import { turnOf } from '../helpers/boards.ts';
import { BETWEEN_MOVES, PROMISES } from './promises/index.ts';
import { storyOf } from './promises/story.ts';

const nameOf = (card) => card.baseName ?? card.name;
const withPosition = (run, position) => ({ ...run, game: { ...run.game, position } });
const holding = (run, upgrades) =>
  withPosition(run, { ...run.game.position, rules: rulesOf({ ...run, upgrades }) });

/** So that no tuning of a card can end a battle here, everyone has life to spare. */
function sturdy(run) {
  const { position } = run.game;
  const alien = { ...position.alien, life: 5000, maxLife: 9000 };
  const zombies = position.zombies.map((zombie) =>
    zombie.life === 500 ? { ...zombie, life: 9000, startLife: 9000 } : zombie,
  );
  return withPosition(run, { ...position, alien, zombies });
}

function boardFor(card) {
  const [board] = PROMISES[nameOf(card)] ?? [];
  if (!board) throw new Error(`Add a promise named "${nameOf(card)}" in test/content/promises/.`);
  return sturdy(battleOf(typeof board === 'string' ? board : board(numbersIn(card.description))));
}

function check(card, run, context = '', turn = turnOf(run, 'right')) {
  const [, promise] = PROMISES[nameOf(card)];
  try {
    promise(storyOf(card, run.game.position, turn), numbersIn(card.description));
  } catch (error) {
    error.message = `${card.name} ${context}: ${error.message}`;
    throw error;
  }
}

/** Zombie 1 as each kind, and as each boss in each phase. */
const FOES = ANNOUNCING_KINDS.flatMap((kind) =>
  [kind, ...(kind.laterPhases ?? [])].map((_, phase, phases) => ({
    kind,
    phase,
    phases: phases.length,
  })),
);

function facing(run, { kind, phase, phases }) {
  const zombies = run.game.position.zombies.map((zombie) =>
    zombie.digit === 1
      ? { ...zombie, kind, startLife: Math.floor((zombie.life * phases) / (phases - phase)) }
      : { ...zombie },
  );
  const position = { ...run.game.position, zombies };
  announceIntents(position);
  return withPosition(run, position);
}

describe.each(UPGRADES.filter(({ name }) => !BETWEEN_MOVES.includes(name)))('$name', (card) => {
  test('does what it says at each level, on a board where that makes a difference', () => {
    for (const level of card.levels) {
      const board = boardFor(level);
      check(level, holding(board, [level]));
      expect(() => check(level, board)).toThrow(/expected/);
    }
  });

  test('does so beside every upgrade that a door may offer with it', () => {
    const top = card.levels.at(-1);
    const board = boardFor(top);
    for (const other of UPGRADES.filter((each) => each !== card && !clash(card, each)))
      check(top, holding(board, [other.levels.at(-1), top]), `beside ${other.name}`);
  });

  test('does so against every kind of zombie', () => {
    const board = holding(boardFor(card), [card]);
    for (const foe of FOES)
      check(card, facing(board, foe), `against ${foe.kind.name} ${foe.phase}`);
  });
});

test.each(FAMILIES)('the mastery of $name does what it says at each level', (family) => {
  expect(masteryAt(family, MASTERY_FROM - 1)).toBeUndefined();
  for (let count = MASTERY_FROM; count <= SLOTS; count++) {
    const mastery = masteryAt(family, count);
    const board = boardFor(mastery);
    check(mastery, holding(board, family.upgrades.slice(0, count)));
    expect(() => check(mastery, holding(board, family.upgrades.slice(0, count - 1)))).toThrow(
      /expected/,
    );
  }
});

test('every card of a build keeps its promise on dealt boards, with any power', () => {
  // Warp takes the first border from every card, and says so.
  const fair = runs.filter(
    (run) =>
      currentBattle(run).planet !== VOID &&
      !run.upgrades.some((one) => run.upgrades.some((other) => clash(one, other))),
  );
  fc.assert(
    fc.property(fair, turns, (run, plans) => {
      const cards = [...run.upgrades, ...masteriesOf(run.upgrades)].filter(
        (card) => PROMISES[nameOf(card)],
      );
      for (const { before, direction, after } of playOut(run, plans)) {
        if (outcomeOf(after.game.position)) return;
        const healthy = withPosition(before, {
          ...before.game.position,
          alien: sturdy(before).game.position.alien,
        });
        const [turn, context] = [
          turnOf(healthy, direction),
          `going ${direction} on\n${writeBoardFile(before)}`,
        ];
        for (const card of cards) check(card, healthy, context, turn);
      }
    }),
    { numRuns: 150 },
  );
});
