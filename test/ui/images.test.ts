import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLANETS } from '../../source/content/planets.ts';
import { sizeOf } from '../../source/engine/board.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { momentAt } from '../../source/ui/animation/moment.ts';
import { timelineOf } from '../../source/ui/animation/timeline.ts';
import { sceneryOf } from '../../source/ui/art/scenery.ts';
import { cameraFor, tileFor } from '../../source/ui/board/camera.ts';
import { Bitmap } from '../../source/ui/images/bitmap.ts';
import { reduceColors } from '../../source/ui/images/colors.ts';
import { ImagePainter, PROTOCOLS } from '../../source/ui/images/painter.ts';
import { imageIn } from '../../source/ui/images/patches.ts';
import { Display } from '../../source/ui/terminal/display.ts';
import { Replies } from '../../source/ui/terminal/replies.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, drawSave, turnOf } from '../helpers/boards.ts';
import { ImageScreen } from '../helpers/image-terminals.ts';
import { listOf } from '../helpers/pictures.ts';
import { openScreen } from '../helpers/screen.tsx';

const WINDOW = { width: 80, height: 24 };
/** Not twice as high as wide, and no multiple of sixel's six rows. */
const CHARACTER = { width: 8, height: 17 };
const BOARD = 'zombie 1 life 90 attack 5 range 1; _ r _ h _; A > v _ 1; _ p > ^ _';

function openWithImages(start, { character = CHARACTER, ...options } = {}) {
  const imagePainter = new ImagePainter(character);
  return openScreen(start, { colors: 'full', imageSupport: 'trusted', imagePainter, ...options });
}

/** A display whose terminal answers only when `answer` is called. */
function displayFor(protocol) {
  const written = [];
  const replies = new Replies(() => undefined);
  const display = new Display((codes) => written.push(codes), replies);
  display.images = new PROTOCOLS[protocol]();
  const answer = async () => {
    replies.hear('\x1b[?62c');
    await Promise.resolve();
  };
  return { display, answer, take: () => written.splice(0).join('') };
}

/** How many pixels are further off than `tolerance` in any channel. */
function countDifferent(ours, theirs, tolerance) {
  let count = 0;
  for (let at = 0; at < ours.length; at++) {
    const [a, b] = [ours[at], theirs[at]];
    const isOff = (shift) => Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255)) > tolerance;
    if (a !== b && [0, 8, 16, 24].some(isOff)) count += 1;
  }
  return count;
}

// Sixel gives colours in hundredths, and an image's rarest colours give way to near ones.
describe.each([
  ['kitty', 0, 0],
  ['sixel', 2, 48],
])('by %s', (protocol, usualError, greatestError) => {
  test('the terminal shows just what was drawn, through planning, a move, menus and other looks', async () => {
    const screen = await openWithImages(draw(BOARD));
    const { display, answer, take } = displayFor(protocol);
    const terminal = new ImageScreen(WINDOW, CHARACTER);
    const steps = ['Tab', 'Right', 'Down', 'Backspace', 'Enter', 'Esc', 'Esc', '?', 'Esc'];
    for (const keys of [[], ...steps.map((key) => [key]), ['graphics pixels', 'Enter']]) {
      await screen.press(...keys);
      display.show(screen.screenfuls().at(-1));
      await answer();
      terminal.write(take());
      const shown = terminal.pixels();
      const drawn = imageIn(screen.rows(), { x: 0, y: 0, ...WINDOW })?.pixels;
      expect(drawn === undefined).toBe(keys[0] === '?' || keys.length > 1);
      const wanted = drawn ?? new Uint32Array(shown.length);
      expect(countDifferent(wanted, shown, usualError)).toBeLessThan(shown.length / 500);
      expect(countDifferent(wanted, shown, greatestError)).toBe(0);
    }
    expect(terminal.stored.size).toBe(0);
  });

  test('text that changes beside a picture sends no image, and a small change sends a small one', async () => {
    const screen = await openWithImages(draw(BOARD));
    const { display, answer, take } = displayFor(protocol);
    const codesAfter = async (...keys) => {
      await screen.press(...keys);
      display.show(screen.screenfuls().at(-1));
      await answer();
      return take();
    };
    const whole = await codesAfter('Tab', 'Right');
    expect(await codesAfter('sa')).not.toMatch(/_G|P0;1/);
    expect((await codesAfter('CtrlU', 'Tab')).length).toBeLessThan(whole.length / 2);
  });

  test('a slow terminal misses frames, and ends with the last', async () => {
    const screen = await openWithImages(draw(BOARD));
    const { display, answer, take } = displayFor(protocol);
    const terminal = new ImageScreen(WINDOW, CHARACTER);
    const sent = [];
    for (const key of ['Tab', 'Right', 'Down', 'Esc', 'Up']) {
      await screen.press(key);
      display.show(screen.screenfuls().at(-1));
      sent.push(take());
    }
    expect(sent.map(Boolean)).toEqual([true, true, false, false, false]);
    await answer();
    terminal.write(sent.join('') + take());
    const drawn = imageIn(screen.rows(), { x: 0, y: 0, ...WINDOW }).pixels;
    expect(countDifferent(drawn, terminal.pixels(), greatestError)).toBe(0);
  });
});

test('no sixel image is larger than xterm takes', async () => {
  const window = { width: 200, height: 60 };
  const screen = await openWithImages(draw(BOARD), {
    ...window,
    character: { width: 20, height: 40 },
  });
  const codes = new PROTOCOLS.sixel().changesBetween([], screen.rows());
  const sides = [...codes.matchAll(/"1;1;(\d+);(\d+)/g)].flatMap((match) => match.slice(1));
  expect(Math.max(...sides)).toBe(1000);
});

test('a rare colour gives way to the nearest common one', () => {
  const bitmap = new Bitmap({ width: 5, height: 1 });
  bitmap.pixels.set([0xff000000, 0xff000000, 0xff0000f0, 0xff0000ff, 0xff0000ff]);
  expect(reduceColors(bitmap, 2)).toEqual([0xff000000, 0xff0000ff]);
  expect(bitmap.pixels[2]).toBe(0xff0000ff);
});

test('the usual board has the layout of the pixel look, and a click lands on the same tile', async () => {
  const start = newClassic({ rows: 5, columns: 9, zombies: 2, difficulty: 'normal' }, 'a');
  const [images, pixels] = [
    await openWithImages(start),
    await openScreen(start, { colors: 'full' }),
  ];
  expect(images.cell(5, 9)).toEqual(pixels.cell(5, 9));
  for (const screen of [images, pixels]) await screen.mouse('click', ...screen.cell(1, 2));
  expect(images.position().switched).toHaveLength(1);
  expect(images.position().switched).toEqual(pixels.position().switched);
});

test.each([
  [7, 11, { width: 4, height: 2 }],
  [99, 99, { width: 4, height: 1 }],
])('a board of %ix%i is an image at 80x24', async (rows, columns, tile) => {
  expect(tileFor({ rows, columns }, { width: 56, height: 18 }, 'images')).toEqual(tile);
  const screen = await openWithImages(
    newClassic({ rows, columns, zombies: 3, difficulty: 'normal' }, 'a'),
  );
  expect(screen.rows()[6][20].patch).toBeDefined();
});

function boardImage(view, character = CHARACTER) {
  const [size, area] = [sizeOf(view.position.board), { width: 56, height: 16 }];
  const camera = cameraFor(size, tileFor(size, area, 'images'), area, { row: 0, column: 0 });
  return new ImagePainter(character).board(listOf(view), camera).bitmap;
}

const isSame = (a, b) => Buffer.compare(a.bytes, b.bytes) === 0;

test('any frame of any turn is opaque, and the same when drawn again, whatever the shape of a character', () => {
  const characters = fc.record({
    width: fc.integer({ min: 4, max: 12 }),
    height: fc.integer({ min: 6, max: 24 }),
  });
  fc.assert(
    fc.property(matches, turns, characters, (match, plans, character) => {
      const { rows, columns } = sizeOf(match.game.position.board);
      fc.pre(rows <= 15 && columns <= 13);
      for (const { before, steps } of playOut(match, plans.slice(0, 1))) {
        const turn = timelineOf(before.game.position, steps);
        for (let time = 0; time < turn.duration; time += 419) {
          const moment = momentAt(turn, time);
          const view = { position: moment.position, moment };
          const image = boardImage(view, character);
          expect(image.pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true);
          expect(isSame(image, boardImage(view, character))).toBe(true);
        }
      }
    }),
    { numRuns: 25 },
  );
});

test('the Alien glides, so every instant of a step has a picture of its own', () => {
  const match = draw('A _ _; _ _ _; _ _ 1');
  const turn = timelineOf(match.game.position, turnOf(match, 'right').steps);
  const { start, end } = turn.cues.find(({ event }) => event.type === 'slide');
  const pictures = Array.from({ length: 20 }, (_, index) => {
    const moment = momentAt(turn, start + ((end - start) * index) / 20);
    return Buffer.from(boardImage({ position: moment.position, moment }).bytes).toString('latin1');
  });
  expect(new Set(pictures).size).toBe(20);
});

test('every planet has scenery of its own', () => {
  const sceneries = PLANETS.map(({ id }) => sceneryOf(id)).filter(({ length }) => length > 0);
  expect(new Set(sceneries.map((each) => JSON.stringify(each))).size).toBe(PLANETS.length);
});

test('the picture of a won run is an image, with the names of the bosses as text', async () => {
  const screen = await openWithImages(
    drawSave('mode campaign; battle 12; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _'),
  );
  await screen.press('Right', 'Enter');
  expect(screen.text()).toContain('× Broodmother');
  expect(screen.text()).not.toMatch(/[▄█]/);
  expect(
    screen
      .rows()
      .flat()
      .filter(({ patch }) => patch).length,
  ).toBeGreaterThan(WINDOW.width);
});
