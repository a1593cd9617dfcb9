import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentAt, placeOfAlien, shownAttack, tintOf } from '../../source/ui/animation/moment.ts';
import { timelineOf } from '../../source/ui/animation/timeline.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, fixture, turnOf } from '../helpers/boards.ts';
import { pictureOf } from '../helpers/pictures.ts';

const AREA = { width: 56, height: 16 };

function timeline(match, direction = 'right') {
  return timelineOf(match.game.position, turnOf(match, direction).steps);
}

function frameAt(turn, time, hasPixels = true) {
  const moment = momentAt(turn, time);
  return pictureOf({ position: moment.position, moment }, AREA, hasPixels);
}

const textOf = (lines) => lines.map((line) => line.map(({ text }) => text).join(''));
const cueOf = (turn, type) => turn.cues.find(({ event }) => event.type === type);

test('a usual round is paced at about two seconds, and a long route is sped up', () => {
  const long = draw([`A${'>'.repeat(98)}`, '_'.repeat(99), `1${'_'.repeat(98)}`].join(';'));
  expect(Math.round(timeline(fixture('boards/pierce')).duration / 1000)).toBe(2);
  expect(timeline(long).duration).toBeLessThan(3000);
});

test('any frame of any turn fills its area, and is the same when it is drawn again', () => {
  fc.assert(
    fc.property(matches, turns, fc.boolean(), (match, plans, hasPixels) => {
      for (const { before, steps } of playOut(match, plans.slice(0, 2))) {
        const turn = timelineOf(before.game.position, steps);
        for (let time = 0; time < turn.duration; time += 173) {
          const frame = frameAt(turn, time, hasPixels);
          expect(textOf(frame).map(({ length }) => length)).toEqual(
            Array(AREA.height).fill(AREA.width),
          );
          expect(JSON.stringify(frameAt(turn, time, hasPixels))).toBe(JSON.stringify(frame));
        }
      }
    }),
    { numRuns: 25 },
  );
});

test('the Alien glides between cells, and its attack counts up', () => {
  const turn = timeline(draw('A > _; _ _ _; _ _ 1'));
  const [slide, gain] = [cueOf(turn, 'slide'), cueOf(turn, 'gain')];
  expect(placeOfAlien(momentAt(turn, (slide.start + slide.end) / 2))).toEqual({
    row: 0,
    column: 0.5,
  });
  expect([0, 70, 140].map((age) => shownAttack(momentAt(turn, gain.start + age)))).toEqual([
    0, 10, 20,
  ]);
});

test('a blow shows when it arrives, with a flash and its number', () => {
  const turn = timeline(draw('A > 1; _ _ _; _ _ _'));
  const { impact } = cueOf(turn, 'hit');
  const [early, late] = [impact - 1, impact + 1].map((time) => momentAt(turn, time));
  expect(
    [early, late].map((moment) => [moment.position.zombies[0].life, tintOf(moment, 1)]),
  ).toEqual([
    [500, undefined],
    [480, 'white'],
  ]);
  expect(textOf(frameAt(turn, impact + 1)).join()).toContain('-20');
});

test('a triple defeat and the win each get their words', () => {
  const zombies = [1, 2, 3].map((digit) => `zombie ${digit} life 20 attack 0 range 1`).join(';');
  const turn = timeline(draw(`${zombies}; A > 1 2 3; _ _ _ _ _; _ _ _ _ _`));
  const wordsAt = (time) => textOf(frameAt(turn, time, false)).join();
  expect(wordsAt(turn.cues.at(-1).start + 1)).toContain('TRIPLE KO');
  expect(wordsAt(turn.duration - 1)).toContain('VICTORY');
});
