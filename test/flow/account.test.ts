import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accountLines } from '../../source/flow/text/account.ts';
import { changedLifeOf, forecastOf } from '../../source/flow/text/forecast.ts';
import { tollOf } from '../../source/solver/toll.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, fixture, switched } from '../helpers/boards.ts';

const linesOf = (forecast, height) =>
  accountLines(forecast.account(), height).map(
    ({ label, amount, isPart }) => `${isPart ? ' ' : ''}${label} ${amount}`,
  );
const forecastIn = (drawing, way = 'right') => forecastOf(draw(drawing).game.position, way);

test('at any height, the parts add up to their totals, and the totals to what happens', () => {
  fc.assert(
    fc.property(matches, turns, fc.integer({ min: 0, max: 25 }), (start, plans, height) => {
      for (const { before, direction, after, steps } of playOut(start, plans)) {
        const forecast = forecastOf(before.game.position, direction);
        const lines = accountLines(forecast.account(), height);
        expect(lines.length).toBeLessThanOrEqual(height);
        const totals = {};
        for (const [index, { label, amount, isPart }] of lines.entries()) {
          if (isPart) continue;
          const end = lines.findIndex((line, at) => at > index && !line.isPart);
          const parts = lines.slice(index + 1, end === -1 ? undefined : end);
          totals[label] = Number(amount);
          if (parts.length > 0)
            expect(parts.reduce((sum, part) => sum + Number(part.amount), 0)).toBe(Number(amount));
        }
        if (height < 3 || !forecast.isComplete) continue;
        const change = after.game.position.alien.life - before.game.position.alien.life;
        const { damage } = tollOf({ events: steps.map(({ event }) => event) });
        const dealt = [...damage.values()].reduce((a, b) => a + b, 0);
        expect(totals['Your life'] ?? 0).toBeLessThanOrEqual(change);
        if (!forecast.isLucky)
          expect([totals['Your life'] ?? 0, totals.Damage ?? 0]).toEqual([change, dealt]);
      }
    }),
    { numRuns: 60 },
  );
});

test('the largest sources are named, and what is merged is never most of a total', () => {
  const late = switched(
    fixture('hard-positions/late'),
    [1, 2, 'right'],
    [1, 4, 'left'],
    [4, 8, 'right'],
  );
  const forecast = forecastOf(late.game.position, 'down');
  expect(linesOf(forecast, 5)).toEqual([
    'Attack 365',
    ' Arrow ×6 120',
    ' Doubler 120',
    ' 5 others 125',
    'Damage 573',
  ]);
  expect(linesOf(forecast, 4).join()).not.toContain('others 245');
});

test('where luck decides, the account is of the worst case, with all of its loss', () => {
  const forecast = forecastIn(
    'zombie 1 life 60 attack 9 range 2; zombie 2 life 60 attack 8 range 2; _ _ _ _ _; A h _ _ _; _ _ _ _ _; _ _ _ 1 _; _ _ _ _ 2',
  );
  expect([forecast.isLucky, linesOf(forecast, 9)]).toEqual([
    true,
    ['Your life +3', ' Health +20', ' Zombies -17'],
  ]);
  expect(forecast.cost).toEqual({ text: '+3?', tone: 'plain' });
});

test('a winning move shows the life that it costs', () => {
  const forecast = forecastIn(
    'mode campaign; kind 1 bloater; zombie 1 life 20 attack 0 range 1; zombie 2 life 20 attack 0 range 1; A > 1 _ _ _ 2; _ _ _ _ _ _ _; _ _ _ _ _ _ _',
  );
  expect([forecast.results[0].text, forecast.cost.tone]).toEqual(['VICTORY', 'bad']);
  expect(forecast.cost.text).toBe(`-${forecast.wounds.max}`);
});

test('life after the move is given for whoever may be hit, and for nobody else', () => {
  const { position } = draw(
    'zombie 1 life 20 attack 0 range 1; _ 1 _ _ _; A p _ _ _; _ 2 _ _ 3',
  ).game;
  const forecast = forecastOf(position, 'right');
  expect(
    [position.alien, ...position.zombies].map((each) => changedLifeOf(each, forecast)),
  ).toEqual([undefined, { min: 10, max: 20 }, { min: 490, max: 500 }, undefined]);
});
