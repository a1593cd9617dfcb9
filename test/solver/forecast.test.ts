import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forecastFaults, threatFaults } from '../../scripts/forecast-check.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { search } from '../../source/solver/search.ts';
import { threatMap } from '../../source/solver/threat-map.ts';
import { threatAt } from '../../source/solver/threats.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, fixture, read, seeds, turnOf } from '../helpers/boards.ts';

const total = (events) => events.reduce((sum, event) => sum + event.damage, 0);

test('the forecast agrees with the real move', () => {
  fc.assert(
    fc.property(matches, turns, (match, plans) => {
      for (const { before, direction } of playOut(match, plans)) {
        expect(forecastFaults(before.game, direction)).toEqual([]);
      }
    }),
    { numRuns: 400 },
  );
});

test('no cell costs more than the threat view says', () => {
  fc.assert(
    fc.property(matches, turns, (match, plans) => {
      for (const { before, direction } of playOut(match, plans)) {
        const { positionAfter } = forecast(before.game.position, direction);
        const { events } = turnOf(before, direction);
        if (!positionAfter || outcomeOf(positionAfter)) continue;
        const attacks = events.filter(({ type, by }) => type === 'wound' && typeof by === 'number');
        expect(total(attacks)).toBeLessThanOrEqual(
          threatAt(positionAfter, positionAfter.alien.cell),
        );
      }
    }),
    { numRuns: 300 },
  );
});

test('the threat map agrees with a turn played for each cell', () => {
  fc.assert(
    fc.property(matches, turns, (match, plans) => {
      for (const { before, direction } of playOut(match, plans)) {
        expect(threatFaults(before.game.position, direction)).toEqual([]);
      }
    }),
    { numRuns: 150 },
  );
});

test('the threat map counts the attack that a fall gives the others in mid-phase', () => {
  const { position } = fixture('boards/avenged-in-mid-phase').game;
  expect(threatMap(position)({ row: 2, column: 2 })).toBe(12);
});

test('the threat map counts the burst of a Bloater that is raised and falls in one phase', () => {
  expect(threatFaults(fixture('boards/raised-bloater-bursts').game.position, 'right')).toEqual([]);
});

test('a range is no wider than what can happen', () => {
  const drawing =
    'zombie 1 life 50 attack 5 range 2; zombie 2 life 60 attack 7 range 2; _ _ A _ _; _ 1 _ _ _; _ _ 2 _ _';
  const real = seeds(200).map((seed) => total(turnOf(draw(drawing, seed), 'up').of('wound')));
  expect(forecast(draw(drawing).game.position, 'up').wounds).toEqual({
    min: Math.min(...real),
    max: Math.max(...real),
  });
});

test("a pod's tie gives a range", () => {
  expect(forecast(fixture('boards/rock').game.position, 'down').zombieDamage).toEqual([
    { digit: 1, damage: { min: 0, max: 10 }, falls: 'never' },
    { digit: 2, damage: { min: 0, max: 10 }, falls: 'never' },
  ]);
});

test('it says so when there are too many ties to follow', () => {
  const { position } = draw(
    '1 _ _ _ _ _ _ _ _ _ _ _ _; A p p p p p p p p p p p p; 2 _ _ _ _ _ _ _ _ _ _ _ _',
  ).game;
  expect(forecast(position, 'right')).toMatchObject({ isComplete: false, landing: undefined });
});

describe('when the Alien comes back to what a rock hid', () => {
  const text = fs.readFileSync('fixtures/boards/forecast-misses-death.avz', 'utf8');
  const hiding = (mark) => read(text.replace('hides v', `hides ${mark}`));

  test.each([...'^v<>hp_'])('the forecast allows for %s', (mark) => {
    expect(forecastFaults(hiding(mark).game, 'right')).toEqual([]);
  });

  test('it warns of the worst, and its route ends at the rock', () => {
    const { dies, landing, route } = forecast(hiding('v').game.position, 'right');
    expect([dies, landing, route.at(-1).to]).toEqual(['maybe', undefined, { row: 0, column: 1 }]);
  });

  test('no plan switches the hidden arrow', () => {
    const plans = [];
    search(
      hiding('v').game.position,
      { switches: 2, work: Infinity },
      (plan) => void plans.push(plan),
    );
    expect(plans.flatMap(({ switches }) => switches)).toEqual([]);
  });
});

test('a defeat is foretold even where no zombie has any attack', () => {
  const { position } = fixture('boards/burst-without-warning').game;
  expect(forecastOf(position, 'right').cost.text).toBe('DEFEAT');
});
