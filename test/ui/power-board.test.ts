import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { apply } from '../../source/modes/apply.ts';
import { aimsFor } from '../../source/solver/best-plan.ts';
import { momentAt, placeOfAlien } from '../../source/ui/animation/moment.ts';
import { isPass, timelineOf } from '../../source/ui/animation/timeline.ts';
import { isPassing, isWrapping } from '../../source/ui/board/route.ts';
import { draw, move, placeOf } from '../helpers/boards.ts';
import { listOf, pictureOf } from '../helpers/pictures.ts';
import { arena, armed } from '../helpers/powers.ts';
import { openScreen } from '../helpers/screen.tsx';
import { rowWith } from '../helpers/text.ts';

describe('the board', () => {
  const viewOf = ({ game: { position } }) => ({
    position,
    forecast: forecastOf(position, 'right'),
  });

  test('shows a hurled zombie where it lands, with the ram there', () => {
    const { zombies, route, intents, power } = listOf(viewOf(armed(arena('brak'), 3, 5, 'up')));
    expect([placeOf(zombies[0]), placeOf(power), intents[0].path]).toEqual([[1, 5], [3, 5], []]);
    expect(placeOf(route.legs.find(({ kind }) => kind === 'ram').from)).toEqual([1, 6]);
  });

  test('shows the walk of a zombie that falls only to crossfire', () => {
    const match = draw(
      'mode campaign; battle 9; zombie 1 life 1 attack 0 range 1; zombie 2 life 500 attack 1 range 9; _ _ _ _ 1; A w _ _ _; _ _ _ _ 2',
    );
    const { zombies, intents } = listOf(viewOf(match));
    expect([zombies[0].lifeAfter.max, intents.map(({ digit }) => digit)]).toEqual([0, [1, 2]]);
  });

  test('starts the route where the Alien blinks to', () => {
    const { alien, route } = listOf(viewOf(armed(arena('nyx'), 2, 2)));
    expect([alien, route.legs[0].from].map(placeOf)).toEqual([
      [2, 2],
      [2, 2],
    ]);
  });

  test('draws and animates a pass through a zombie as a pass', () => {
    const match = armed(arena('ulu'), 3, 5);
    const { legs } = listOf(viewOf(match)).route;
    expect([legs.filter(isPassing).length, legs.some(isWrapping)]).toEqual([1, false]);
    const timeline = timelineOf(match.game.position, move(match, 'right').steps);
    const { start, end } = timeline.cues.find(({ event }) => isPass(event));
    expect(placeOfAlien(momentAt(timeline, (start + end) / 2)).column).toBeCloseTo(4);
  });

  test('has an effect and a caption for the cast', () => {
    const match = armed(arena('fen'), 3, 4);
    const moment = momentAt(timelineOf(match.game.position, move(match, 'right').steps), 100);
    const { effects, captions } = listOf({ position: moment.position, moment });
    expect([effects.some(({ type }) => type === 'sparks'), captions[0].spans[0].text]).toEqual([
      true,
      'Bloom',
    ]);
  });

  test.each(ALIEN_KINDS)(
    "marks $name's power in pixels, in letters and on compact tiles",
    ({ id }) => {
      // The route meets one of each thing that a power might be aimed at.
      const match = draw(
        `mode campaign; hero ${id}; alien life 50; zombie 1 life 15 attack 0 range 1; _ _ _ _ _ _ _; A > _ p 1 _ r; 2 _ _ _ _ _ _`,
      );
      const [aim] = aimsFor(match.game.position, { switches: [], direction: 'right' });
      const view = viewOf(apply(match, { type: 'power', ...aim }).match);
      for (const height of [8, 17, 40])
        for (const hasPixels of [true, false]) {
          const marks = pictureOf(view, { width: 110, height }, hasPixels).flat();
          expect(marks.filter(({ text }) => text === '◆')).toHaveLength(1);
        }
    },
  );
});

describe('the sidebar at 80x24', () => {
  test.each(PLANETS.map(({ boss }) => boss))(
    'has the whole of each rule of the $name, in any crowd',
    async (boss) => {
      const phases = [boss, ...boss.laterPhases];
      for (const [index, { summary }] of phases.entries()) {
        for (const others of ['2 3 4 _ _; _ _ _ _ _', '2 3 4 5 6; 7 8 9 _ _']) {
          const match = draw(
            `mode campaign; kind 1 ${boss.id}; zombie 1 life ${(phases.length - index) * 100} attack 1 range 1; start-life 1 ${phases.length * 100}; A _ _ _ 1; ${others}`,
          );
          const screen = await openScreen(match, { colors: 'full' });
          const left = rowWith(screen.text(), 'If you go').indexOf('If you go');
          const sidebar = screen
            .text()
            .split('\n')
            .map((row) => row.slice(left).trim())
            .join(' ');
          expect(sidebar).toContain(summary);
          expect(sidebar).toMatch(/Signpost +ready/);
          screen.close();
        }
      }
    },
  );
});
