import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAlive, outcomeOf } from '../../source/engine/position.ts';
import { dangerAt } from '../../source/solver/danger.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, fixture, seeds, turnOf } from '../helpers/boards.ts';

const total = (events, key = 'damage') => events.reduce((sum, event) => sum + event[key], 0);
const isWithin = (value, { least, most }) => value >= least && value <= most;
const allows = (likelihood, happened) => likelihood !== (happened ? 'never' : 'surely');

test('the forecast agrees with the real move', () => {
  fc.assert(
    fc.property(matches, turns, (match, plans) => {
      for (const { before, direction } of playOut(match, plans)) {
        const seen = forecast(before.game.position, direction);
        const real = turnOf(before, direction);
        if (!seen.isComplete) continue;
        const hits = real.of('hit');
        expect({
          wounds: isWithin(total(real.of('wound')), seen.wounds),
          healing: isWithin(
            total(
              real.of('gain').filter(({ stat }) => stat === 'life'),
              'amount',
            ),
            seen.healing,
          ),
          damage: isWithin(total(hits), seen.damage),
          tolls: seen.tolls.every(
            ({ digit, damage, falls }) =>
              isWithin(total(hits.filter((hit) => hit.digit === digit)), damage) &&
              allows(
                falls,
                real.of('defeat').some((each) => each.digit === digit),
              ),
          ),
          wins: allows(seen.wins, outcomeOf(real.position) === 'victory'),
          dies: allows(seen.dies, !isAlive(real.position.alien)),
        }).toEqual({
          wounds: true,
          healing: true,
          damage: true,
          tolls: true,
          wins: true,
          dies: true,
        });
        if (seen.landing) expect(seen.landing).toEqual(real.position.alien.cell);
        const slides = seen.route.filter(({ type }) => type === 'slide').map(({ to }) => to);
        expect(
          real
            .of('slide')
            .map(({ to }) => to)
            .slice(0, slides.length),
        ).toEqual(slides);
      }
    }),
    { numRuns: 400 },
  );
});

test('no cell costs more than the threat view says', () => {
  fc.assert(
    fc.property(matches, turns, (match, plans) => {
      for (const { before, direction } of playOut(match, plans)) {
        const { aftermath } = forecast(before.game.position, direction);
        const { events } = turnOf(before, direction);
        if (!aftermath || outcomeOf(aftermath)) continue;
        const attacks = events.filter(({ type, by }) => type === 'wound' && typeof by === 'number');
        expect(total(attacks)).toBeLessThanOrEqual(dangerAt(aftermath, aftermath.alien.cell));
      }
    }),
    { numRuns: 300 },
  );
});

test('a range is no wider than what can happen', () => {
  const drawing =
    'zombie 1 life 50 attack 5 range 2; zombie 2 life 60 attack 7 range 2; _ _ A _ _; _ 1 _ _ _; _ _ 2 _ _';
  const real = seeds(200).map((seed) => total(turnOf(draw(drawing, seed), 'up').of('wound')));
  expect(forecast(draw(drawing).game.position, 'up').wounds).toEqual({
    least: Math.min(...real),
    most: Math.max(...real),
  });
});

test("a pod's tie gives a range", () => {
  expect(forecast(fixture('boards/rock').game.position, 'down').tolls).toEqual([
    { digit: 1, damage: { least: 0, most: 10 }, falls: 'never' },
    { digit: 2, damage: { least: 0, most: 10 }, falls: 'never' },
  ]);
});

test('it says so when there are too many ties to follow', () => {
  const { position } = draw(
    '1 _ _ _ _ _ _ _ _ _ _ _ _; A p p p p p p p p p p p p; 2 _ _ _ _ _ _ _ _ _ _ _ _',
  ).game;
  expect(forecast(position, 'right')).toMatchObject({ isComplete: false, landing: undefined });
});
