import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byId } from '../../source/content/index.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { accountLines } from '../../source/flow/text/account.ts';
import { changedLifeOf, forecastOf } from '../../source/flow/text/forecast.ts';
import { totalsOf } from '../../source/solver/totals.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, move } from '../helpers/boards.ts';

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
        const { damage } = totalsOf({ events: steps.map(({ event }) => event) });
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
  const parts = [120, 110, 60, 50, 40].map((amount, index) => ({
    name: 'ABCDE'[index],
    count: 1,
    amount,
  }));
  const forecast = { account: () => new Map([['attack', parts]]) };
  expect(linesOf(forecast, 4)).toEqual(['Attack 380', ' A 120', ' B 110', ' 3 others 150']);
  expect(linesOf(forecast, 3)).toEqual(['Attack 380']);
});

test('kept attack is a part of this move, and what it keeps has a line of its own', () => {
  const match = draw(
    'mode campaign; battle 9; attack 50; upgrade momentum; _ _ _ _ 1; A > w _ _; _ _ _ _ _',
  );
  const { attack } = move(match, 'right').match.game.position.alien;
  const lines = linesOf(forecastOf(match.game.position, 'right'), 20);
  expect(lines.slice(0, 3)).toEqual(['Attack 70', ' Kept 50', ' Arrow 20']);
  expect(lines.slice(-2)).toEqual([`Attack next move ${attack}`, ` Momentum ${attack}`]);
});

test('a boost is its own part of the damage, as far as the zombie has life for it', () => {
  const partsAt = (life) =>
    forecastIn(
      `mode campaign; battle 9; upgrade wrecker; zombie 1 life ${life} attack 0 range 1; _ _ _ _ 2; A > > 1 _; _ _ _ _ _`,
    )
      .account()
      .get('damage')
      .map(({ name, amount }) => [name, amount]);
  const boost = byId(UPGRADES, 'wrecker').boost(undefined, { force: 40 });
  expect(Object.fromEntries(partsAt(500))).toEqual({ Ram: 40, Wrecker: boost });
  expect(Object.fromEntries(partsAt(41))).toEqual({ Ram: 40, Wrecker: 1 });
});

test('crossfire is named as such, and a burst is not', () => {
  const namesIn = (facts) =>
    forecastIn(`mode campaign; battle 9; kind 1 bloater; ${facts}; _ _ _ 2 _; A > 1 _ _; _ _ _ _ _`)
      .account()
      .get('damage')
      .map(({ name }) => name)
      .sort();
  expect(namesIn('zombie 1 life 500 attack 2 range 3')).toEqual(['Crossfire', 'Ram']);
  expect(namesIn('zombie 1 life 20 attack 2 range 3')).toEqual(['Bloater', 'Ram']);
});

test("a ram that a boss's phase blocks is told, whatever else the move deals", () => {
  const facing = (row) =>
    forecastIn(`mode campaign; battle 9; kind 1 sphinx; _ 2 _ _ _; ${row}; _ _ _ _ _`);
  expect(facing('A _ > _ 1').results[0].text).toBe('ram blocked');
  const withPod = facing('A p > _ 1');
  expect(withPod.results[0].text).toMatch(/^deal \d+, ram blocked$/);
  expect(withPod.sentence).toContain('This phase of the Sphinx blocks your ram');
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
    'mode campaign; battle 9; kind 1 bloater; zombie 1 life 20 attack 0 range 1; zombie 2 life 20 attack 0 range 1; A > 1 _ _ _ 2; _ _ _ _ _ _ _; _ _ _ _ _ _ _',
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

test('a forecast says so when all of its damage misses the boss', () => {
  const { position } = draw(
    'mode campaign; battle 4; kind 1 sphinx; A > 2 w w; _ _ _ _ _; _ _ _ _ 1',
  ).game;
  expect(JSON.stringify(forecastOf(position, 'right'))).toContain('deal 20, boss 0');
});
